export { type Declared, declaredSchema, declareTools, type ToolNote, toolsField } from "./declare.ts";
export { readModelCall } from "./read-call.ts";
