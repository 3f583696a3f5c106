export type { ImportedGraph } from "./import-board.ts";
