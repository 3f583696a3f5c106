export { listDependents, listFaults } from "./dependents.ts";
export type { Fault } from "./fault.ts";
export type { PlannedChange } from "./suppose.ts";
