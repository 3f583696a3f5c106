export { findWebhook, fireDueSchedules, fireWebhook } from "./fire-triggers.ts";
export {
  deleteTrigger,
  listTriggers,
  saveTrigger,
  startInputOf,
  type TriggerKind,
  type TriggerSummary,
  unattendedFields,
} from "./triggers.ts";
