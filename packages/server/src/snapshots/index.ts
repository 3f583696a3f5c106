export { loadGraphVersion, loadSnapshot } from "./snapshots.ts";
