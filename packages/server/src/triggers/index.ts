export { findWebhook, fireDueSchedules, fireWebhook } from "./fire-triggers.ts";
export { patchTrigger } from "./patch-trigger.ts";
export { type SavedTrigger, saveTrigger } from "./save-trigger.ts";
export { startInputOf, unattendedFields } from "./starter.ts";
export { deleteTrigger, listTriggers, type TriggerSummary } from "./triggers.ts";
