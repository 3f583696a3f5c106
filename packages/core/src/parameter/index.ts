export { type FileRef, fileHandle, isFileRef } from "./file-value.ts";
export { type Field, mayHoldFile } from "./metadata.ts";
export { valueProblem } from "./values.ts";
