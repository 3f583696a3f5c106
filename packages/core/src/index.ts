// The packed library. Its names are kept from one release to the next; the folders' other exports are the apps' own.
export { type Issue, isSlotworkError, SlotworkError } from "./common/errors.ts";
export type { Json, JsonObject } from "./common/json.ts";
export { stringifyJson } from "./common/long-number.ts";
export { parseJson } from "./common/parse-json.ts";
export {
  type Declarations,
  type Declared,
  type DeclareOptions,
  declareTools,
  toolsField,
} from "./declaration/declare.ts";
export { describeTools } from "./declaration/describe-tools.ts";
export { DECLARATION_FORMATS, type DeclarationFormat } from "./declaration/formats.ts";
export { readModelCall } from "./declaration/read-call.ts";
export type { GraphDocument } from "./graph/document.ts";
export { documentSignatures } from "./graph/scope-signature.ts";
export type { Layer, NamedLayer } from "./layer/layer.ts";
export { parseLayerText } from "./layer/layer-text.ts";
export { signatureOfDefinition, signaturesOfToolList } from "./signature/from-json-schema.ts";
export type { Signature } from "./signature/signature.ts";
export { readGraph } from "./source/read-source.ts";
export { type Approval, approvalOf } from "./visibility/approval.ts";
export { checkLayer } from "./visibility/check-layer.ts";
export { type Explanation, explainTool } from "./visibility/explain.ts";
export { admitCall } from "./visibility/gate.ts";
export { type ResolvedTool, resolveTool } from "./visibility/resolve.ts";
export type { Bindings, Call, Verdict } from "./visibility/verdict.ts";
