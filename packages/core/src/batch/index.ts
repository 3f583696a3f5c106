export { casesOfTable } from "./cases-of-table.ts";
export type { BatchChoices, BatchPlan, PlannedRow } from "./plan-batch.ts";
export { batchFields, planBatchForGraph } from "./plan-for-graph.ts";
export type { Sheet } from "./read-sheet.ts";
export { fieldFinder } from "./read-table.ts";
export { spreadOutput } from "./spread-output.ts";
export { csvHeader, csvLines } from "./write-csv.ts";
