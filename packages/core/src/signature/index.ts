export { BUILTIN_SIGNATURES, builtinSignature, httpRequestSignature, READ_METHODS } from "./builtins.ts";
export { describeToolChange, type ToolChange, toolChanges } from "./drift.ts";
export { elicitationOfFields, fieldsOfElicitation } from "./elicitation.ts";
export { HANDLE_HINT } from "./from-fields.ts";
export { type BrokenTool, signaturesOfToolList } from "./from-json-schema.ts";
export { graphField } from "./parameters.ts";
export type { Signature } from "./signature.ts";
export { summaryOf, type ToolSummary } from "./summary.ts";
