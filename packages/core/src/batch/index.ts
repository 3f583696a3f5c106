export { type BatchPlan, type PlannedRow, planBatch } from "./plan-batch.ts";
export { csvHeader, csvLines } from "./write-csv.ts";
