export { dateOfBinding, TIME_BINDINGS, timeBindingOf, withDates } from "../parameter/times.ts";
export { describeCron, isTimeZone, nextTimes, type Timing } from "./cron.ts";
export {
  endpointSchema,
  nextTimeOf,
  scheduleSchema,
  startTheSame,
  type TriggerInput,
  type TriggerKind,
  type TriggerSettings,
  timingSchema,
  triggerSchema,
  webhookSchema,
} from "./trigger.ts";
export { checkTriggerStart, type InnerQuestion, questionsOfStep, reachedScopes } from "./unanswered.ts";
export {
  type EventSettings,
  fieldOfEvent,
  HEADER_PREFIX,
  inputsOfEvent,
  isWanted,
  requireDecidable,
  type SignatureScheme,
} from "./webhook.ts";
