export { isTimeZone, nextTimes } from "./cron.ts";
export type { TriggerSettings } from "./trigger.ts";
