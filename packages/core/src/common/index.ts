export { formatIssue, formatPath, type Issue, invalidInput, messageOf, SlotworkError } from "./errors.ts";
export { filterKeys, type JsonObject, nestsTooDeep, TOO_DEEP } from "./json.ts";
export { exceedsBytes, LIMITS, megabytes } from "./limits.ts";
export { quoteList, truncate, uniqueName } from "./names.ts";
export { didYouMean, parseWith } from "./parse-with.ts";
