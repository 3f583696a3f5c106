export { checkDocument, type Problem, problemsBlocking, refuseProblems } from "./check-document.ts";
export { answerField, isBrokenChip, OTHERWISE_ROUTE } from "./check-step.ts";
export { checkDocumentTools, documentToolRefs, findTool } from "./check-tools.ts";
export { dependenciesOf, downstreamOf } from "./dependencies.ts";
export { type Asset, type GraphDocument, MAIN_SCOPE, type Scope } from "./document.ts";
export { filesIn, mapFiles } from "./files.ts";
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
export { authorLayers, findAsset, findScope, memoizePerScope, scopeIds, scopeOf, scopeTitle } from "./scopes.ts";
export { STEP_TYPES, type Step, type StepOf, type StepType, stepTitle } from "./step.ts";
