export { checkDocument } from "./check-document.ts";
export { checkReferences, modelOf } from "./check-references.ts";
export { answerField, isBrokenChip, jsonOfTextBody, OTHERWISE_ROUTE, requestArgumentProblem } from "./check-step.ts";
export { checkDocumentTools, documentToolRefs, findTool } from "./check-tools.ts";
export { dependenciesOf, downstreamOf } from "./dependencies.ts";
export { type Asset, type GraphDocument, MAIN_SCOPE, type Scope } from "./document.ts";
export { formsOf } from "./forms.ts";
export {
  chipsOf,
  mapStrings,
  scopeToolId,
  stepFingerprint,
  subgraphAt,
  type ToolRef,
  toolIdOf,
  toolRefsOf,
} from "./mentions.ts";
export { blankDocument, parseDocument } from "./parse-document.ts";
export { isSerious, type Problem, problemsBlocking, refuseProblems } from "./problems.ts";
export { documentSignatures, scopeSignature } from "./scope-signature.ts";
export {
  authorLayers,
  documentLayers,
  findAsset,
  findScope,
  findStep,
  memoizePerScope,
  scopeIds,
  scopeOf,
  scopeTitle,
} from "./scopes.ts";
export { handleStep, type Step, type StepHandlers, type StepOf, type StepType, stepTitle } from "./step.ts";
export { namesItsTool, STEP_KINDS, STEP_TYPES } from "./step-kinds.ts";
export { type Parameter, parametersOf, usedParameters } from "./where-used.ts";
