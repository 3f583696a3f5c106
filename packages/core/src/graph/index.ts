export { checkDocument, type Problem, problemsBlocking, refuseProblems } from "./check-document.ts";
export { checkDocumentTools, documentToolRefs, findTool } from "./check-tools.ts";
export { dependenciesOf } from "./dependencies.ts";
export { type GraphDocument, MAIN_SCOPE } from "./document.ts";
export { filesIn, mapFiles } from "./files.ts";
export { mapStrings, scopeToolId, stepFingerprint, type ToolRef } from "./mentions.ts";
export { blankDocument, parseDocument } from "./parse-document.ts";
export { authorLayers, scopeIds, scopeOf, scopeTitle } from "./scopes.ts";
export { stepTitle } from "./step.ts";
