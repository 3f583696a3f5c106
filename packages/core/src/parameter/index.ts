export { canonicalText } from "./canonical-text.ts";
export type { InlineFile } from "./file-value.ts";
export { type FileRef, fileHandle, fileRefSchema, HANDLE_HINT, isFileRef } from "./file-value.ts";
export { filesIn, mapFiles } from "./files.ts";
export { printLines, readLines } from "./line-list.ts";
export {
  byCurrentNames,
  type Field,
  type FileReading,
  fieldOf,
  findField,
  itemField,
  PARAMETER_TYPES,
  type ParameterMetadata,
  type ParameterType,
} from "./metadata.ts";
export { isFileType, mayHoldFile, optionsOf, takesText } from "./parameter-kinds.ts";
export { DATE_ORDERS, type DateOrder, dateInWords, isDate, readDate } from "./read-date.ts";
export { DECIMAL_MARKS, type DecimalMark, isUnclearNumber, readNumber } from "./read-number.ts";
export { printTypedText, readTextOfFile, readTypedText, spellingAsRead } from "./typed-text.ts";
export { answerSchema, valueProblem } from "./values.ts";
