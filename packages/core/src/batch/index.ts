export type { BatchPlan, PlannedRow } from "./plan-batch.ts";
export { batchFields, planBatchForGraph } from "./plan-for-graph.ts";
export { fieldFinder } from "./read-table.ts";
export { csvHeader, csvLines } from "./write-csv.ts";
