export type { BatchPlan, PlannedRow } from "./plan-batch.ts";
export { planBatchForGraph } from "./plan-for-graph.ts";
export { fieldOfColumn } from "./read-table.ts";
export { csvHeader, csvLines } from "./write-csv.ts";
