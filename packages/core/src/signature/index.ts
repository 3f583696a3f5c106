export { BUILTIN_SIGNATURES, builtinSignature, httpRequestSignature, READ_METHODS } from "./builtins.ts";
export { describeToolChange, type ToolChange, toolChanges } from "./drift.ts";
export { elicitationOfFields, fieldsOfElicitation } from "./elicitation.ts";
export { documentSignatures, HANDLE_HINT, scopeSignature } from "./from-graph.ts";
export { type BrokenTool, signaturesOfToolList } from "./from-json-schema.ts";
export { graphField } from "./parameters.ts";
export type { Signature } from "./signature.ts";
export { summaryOf, type ToolSummary } from "./summary.ts";
export { CURRENT_TIME, DESCRIBE_TOOLS, FETCH_URL, isWildcard, matchesTool, parseGraphToolId } from "./tool-id.ts";
