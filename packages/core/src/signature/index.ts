export { type ArgumentSyntax, argumentSyntax } from "./argument-syntax.ts";
export { BUILTIN_SIGNATURES, builtinSignature, READ_METHODS } from "./builtins.ts";
export { acceptedListing, describeToolChange, servedListing, type ToolChange, toolChanges } from "./drift.ts";
export { elicitationOfFields, fieldsOfElicitation } from "./elicitation.ts";
export { type BrokenTool, signaturesOfToolList } from "./from-json-schema.ts";
export { signaturesOfServer } from "./from-server.ts";
export { headerMarks } from "./header-marks.ts";
export { graphField, kindOfField, newlyNamed } from "./parameters.ts";
export {
  CONNECTED_SOURCES,
  type ConnectedSource,
  DEFAULT_TIMEOUT_SECONDS,
  LONGEST_TIMEOUT_SECONDS,
  type Signature,
} from "./signature.ts";
export { type RuledField, summaryOf, type ToolSummary } from "./summary.ts";
export { isConnectedSource, isListedSource, LISTED_SOURCES } from "./tool-sources.ts";
