export { type BatchPlan, type PlannedRow, planBatch } from "./plan-batch.ts";
export { fieldOfColumn } from "./read-table.ts";
export { csvHeader, csvLines } from "./write-csv.ts";
