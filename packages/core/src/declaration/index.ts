export {
  DECLARATION_FORMATS,
  type DeclarationFormat,
  type Declarations,
  type Declared,
  type DeclareOptions,
  declaredSchema,
  declareTools,
  type ToolNote,
  toolsField,
} from "./declare.ts";
export { type DeclarationPreview, previewDeclaration } from "./preview.ts";
export { readModelCall } from "./read-call.ts";
