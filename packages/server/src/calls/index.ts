export { countCall, deleteOldCallCounts } from "./call-limits.ts";
export { CALL_OUTCOMES, type LoggedCall, logCall, markLoggedCall, settleLoggedCall } from "./call-log.ts";
export { callsCsv } from "./export-calls.ts";
export { type CallEntry, type CallFilter, getCall, listCalls } from "./read-calls.ts";
export { type RulesTried, suggestRulesFor, tryRules } from "./rules-on-calls.ts";
