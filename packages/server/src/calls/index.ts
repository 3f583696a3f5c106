export { CALL_OUTCOMES, type CallFilter, type LoggedCall, listCalls, logCalls } from "./call-log.ts";
