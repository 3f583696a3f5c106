export type { ToolNote } from "./declare.ts";
