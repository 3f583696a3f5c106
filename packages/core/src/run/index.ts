export { checkAnswer } from "./answer.ts";
export type { RunRules } from "./check-call.ts";
export type { Address, Answer, EventOf, RunError, RunEvent, RunRequest, RunStatus, StepLabel } from "./events.ts";
export { admitRun, type RunOptions } from "./start.ts";
export { outlineOf, type StoredEvent } from "./trace.ts";
export type { RunSetup } from "./work.ts";
