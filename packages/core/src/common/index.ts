export {
  formatIssue,
  formatPath,
  type Issue,
  invalidInput,
  isSlotworkError,
  messageOf,
  SlotworkError,
} from "./errors.ts";
export {
  filterKeys,
  isObject,
  type Json,
  type JsonObject,
  mapValues,
  nestsTooDeep,
  own,
  TOO_DEEP,
  withoutUndefined,
} from "./json.ts";
export { exceedsBytes, LIMITS, megabytes } from "./limits.ts";
export { quoteList, truncate, uniqueName } from "./names.ts";
export { parseJson, tryParseJson } from "./parse-json.ts";
export { didYouMean, parseWith } from "./parse-with.ts";
