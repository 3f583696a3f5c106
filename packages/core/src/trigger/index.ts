export { describeCron, isTimeZone, nextTimes, type Timing } from "./cron.ts";
export {
  endpointSchema,
  nextTimeOf,
  scheduleSchema,
  type TriggerSettings,
  timingSchema,
  triggerSchema,
} from "./trigger.ts";
