export { cancelBatch, retryBatch } from "./control-batches.ts";
export { correctRow, rowInputs } from "./correct-row.ts";
export { batchCsv } from "./export-results.ts";
export {
  type BatchResultRow,
  type BatchSummary,
  getBatch,
  listBatches,
  listBatchRows,
  type RowStatus,
} from "./read-batches.ts";
export { releaseAllRows, releaseRows } from "./release-rows.ts";
export { type BatchInput, type BatchPreview, previewBatch, startBatch } from "./start-batch.ts";
