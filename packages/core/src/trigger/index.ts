export { describeCron, isTimeZone, nextTimes, type Timing } from "./cron.ts";
export { endpointSchema, scheduleSchema, type TriggerSettings, timingSchema, triggerSchema } from "./trigger.ts";
