export { dateOfBinding, TIME_BINDINGS, timeBindingOf, withDates } from "../parameter/times.ts";
export { describeCron, isTimeZone, nextTimes, type Timing } from "./cron.ts";
export {
  endpointSchema,
  nextTimeOf,
  scheduleSchema,
  startTheSame,
  type TriggerKind,
  type TriggerSettings,
  timingSchema,
  triggerSchema,
} from "./trigger.ts";
