export { type Arrival, listArrivals } from "./arrivals.ts";
export { fireDueSchedules } from "./fire-schedules.ts";
export { patchTrigger } from "./patch-trigger.ts";
export { findWebhook, receiveWebhook } from "./receive-webhook.ts";
export { type SavedTrigger, saveTrigger } from "./save-trigger.ts";
export { startInputOf, unattendedFields } from "./starter.ts";
export { deleteTrigger, listTriggers, renewWebhookToken, type TriggerSummary } from "./triggers.ts";
