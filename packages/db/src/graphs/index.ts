export { loadSnapshot } from "./snapshots.ts";
