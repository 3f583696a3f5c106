export { type FileRef, fileHandle, isFileRef } from "./file-value.ts";
export { filesIn, mapFiles } from "./files.ts";
export {
  type Field,
  fieldOf,
  isFileType,
  mayHoldFile,
  PARAMETER_TYPES,
  type ParameterMetadata,
  type ParameterType,
} from "./metadata.ts";
export { printTypedText, readTypedText, sameWords } from "./typed-text.ts";
export { answerSchema, valueProblem } from "./values.ts";
