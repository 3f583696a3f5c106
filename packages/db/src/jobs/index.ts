export {
  type BatchResultRow,
  type BatchSummary,
  batchCsv,
  cancelBatch,
  getBatch,
  listBatches,
  listBatchRows,
  type RowStatus,
  retryBatch,
} from "./batches.ts";
export {
  createEndpoint,
  DELIVERY_ATTEMPTS,
  type DeliverySummary,
  deleteEndpoint,
  listDeliveries,
  listEndpoints,
  pendingDelivery,
  recordAttempt,
  redeliver,
} from "./endpoints.ts";
export { findWebhook, fireDueSchedules, fireWebhook } from "./fire-triggers.ts";
export { followUpRun, type MailSettings } from "./follow-up.ts";
export { releaseAllRows, releaseRows } from "./release-rows.ts";
export { type BatchInput, type BatchPreview, previewBatch, startBatch } from "./start-batch.ts";
export {
  deleteTrigger,
  listTriggers,
  saveTrigger,
  startInputOf,
  type TriggerKind,
  type TriggerSummary,
  unattendedFields,
} from "./triggers.ts";
