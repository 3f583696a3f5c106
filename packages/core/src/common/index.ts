export { decodeText } from "./decode-text.ts";
export {
  type ErrorCode,
  formatIssue,
  formatPath,
  type Issue,
  invalidInput,
  isSlotworkError,
  type KeyPath,
  messageOf,
  refuse,
  SlotworkError,
} from "./errors.ts";
export {
  filterKeys,
  isObject,
  type Json,
  type JsonObject,
  jsonObjectSchema,
  jsonSchema,
  mapKeys,
  mapStrings,
  mapValues,
  nestsTooDeep,
  own,
  TOO_DEEP,
  withoutUndefined,
} from "./json.ts";
export { exceedsBytes, LIMITS, MEGABYTE, megabytes } from "./limits.ts";
export { isJsonNumber, isLongNumber, stringifyJson, unwrapLongNumbers } from "./long-number.ts";
export { type FieldClash, isField, type MergeRules, mergeAfterSaves, mergeFields } from "./merge-fields.ts";
export { counted, quoteList, sameWords, shortHash, snakeName, truncate, uniqueName } from "./names.ts";
export { parseJson, parseJsonAtAnyDepth, repeatedKeyProblem, tryParseJson } from "./parse-json.ts";
export { didYouMean, issuesOf, parseWith } from "./parse-with.ts";
export { pointerKeys, pointerOf, valuesAt } from "./pointer.ts";
export { refuseMoreValues, wrapLongNumbers } from "./scan-json.ts";
export { withLongNumbers } from "./with-long-numbers.ts";
