export {
  type Declarations,
  type Declared,
  type DeclareOptions,
  declaredSchema,
  declareTools,
  type ToolNote,
  toolsField,
} from "./declare.ts";
export { describeTools } from "./describe-tools.ts";
export { DECLARATION_FORMATS, type DeclarationFormat } from "./formats.ts";
export { toolNames } from "./names.ts";
export { type DeclarationPreview, previewDeclaration } from "./preview.ts";
export { readModelCall, readTriedCall } from "./read-call.ts";
