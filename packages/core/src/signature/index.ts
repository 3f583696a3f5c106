export { BUILTIN_SIGNATURES, httpRequestSignature } from "./builtins.ts";
export { documentSignatures, scopeSignature } from "./from-graph.ts";
export { signaturesOfToolList } from "./from-json-schema.ts";
export { graphField } from "./parameters.ts";
export type { Signature } from "./signature.ts";
export { DESCRIBE_TOOLS, isWildcard, matchesTool, parseGraphToolId } from "./tool-id.ts";
