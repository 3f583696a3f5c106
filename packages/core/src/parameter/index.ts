export { type FileRef, fileHandle, isFileRef } from "./file-value.ts";
export { formsOf } from "./forms.ts";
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
export { type Parameter, parametersOf, usedParameters } from "./where-used.ts";
