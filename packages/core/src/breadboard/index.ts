export { exportBoard } from "./export-board.ts";
export type { ImportedGraph } from "./import-board.ts";
