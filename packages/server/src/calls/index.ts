export { CALL_OUTCOMES, type CallFilter, type LoggedCall, listCalls, logCall, settleLoggedCall } from "./call-log.ts";
