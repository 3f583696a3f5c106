export {
  type Case,
  caseKey,
  caseNameSchema,
  caseSchema,
  EXPECTATIONS_STEP,
  type Expectation,
  type ExpectationHandlers,
  type ExpectationKind,
  type ExpectationsByKind,
  handleExpectation,
  isOutputChip,
  kindOfExpectation,
  OUTPUT_CHIP,
} from "./case.ts";
export { expectationProblem, unknownToolProblem } from "./check-cases.ts";
export { checkDocument } from "./check-document.ts";
export { FAILURE_FIELD, loopPathsOf } from "./check-flow.ts";
export { checkReferences, modelsOf } from "./check-references.ts";
export { labelWarning, OTHERWISE_ROUTE, routesOf } from "./check-route.ts";
export { answerField, isBrokenChip, jsonOfTextBody, requestArgumentProblem } from "./check-step.ts";
export { checkDocumentTools, documentToolRefs, findTool } from "./check-tools.ts";
export { dependenciesOf, downstreamOf, guardedSteps, isErrorEdge, isOnlyOnError, upstreamOf } from "./dependencies.ts";
export { type Asset, type Edge, type GraphDocument, graphDocumentSchema, MAIN_SCOPE, type Scope } from "./document.ts";
export { formsOf } from "./forms.ts";
export {
  chipsOf,
  scopeToolId,
  stepFingerprint,
  subgraphAt,
  type ToolRef,
  toolIdOf,
  toolRefsOf,
} from "./mentions.ts";
export { blankDocument, parseDocument, withCasesAside } from "./parse-document.ts";
export {
  contentOf,
  type Pin,
  pinKey,
  pinsOf,
  placeOfPin,
  statedDigest,
  withoutStalePins,
  withPins,
} from "./pins.ts";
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
  stepsById,
} from "./scopes.ts";
export { Shapes } from "./shapes.ts";
export {
  type Each,
  handleStep,
  LOOP_DEFAULTS,
  loopOf,
  type ModelConfiguration,
  type ModelSettings,
  type Repeat,
  type RouteRule,
  type Step,
  type StepHandlers,
  type StepOf,
  type StepType,
  stepTitle,
} from "./step.ts";
export { canLoop, namesItsTool, STEP_KINDS, STEP_TYPES, usesItsPrompt } from "./step-kinds.ts";
export { type Parameter, parametersOf, usedParameters } from "./where-used.ts";
