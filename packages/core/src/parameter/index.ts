export { type FileRef, isFileRef } from "./file-value.ts";
export { valueProblem } from "./values.ts";
