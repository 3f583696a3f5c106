export { type LoggedCall, logCalls } from "./call-log.ts";
export {
  type Answers,
  appendEvents,
  type ClaimedRun,
  claimRun,
  endRun,
  handBackRun,
  parkRun,
  type RunTotals,
  readAnswers,
} from "./lease.ts";
export { addJob, enqueueLater, type Jobs } from "./queue.ts";
export { findRun, type RunView, readEvents, viewOfRun } from "./read-runs.ts";
export { answerRequest, expireRequests } from "./requests.ts";
export { deleteOldData } from "./retention.ts";
export { callerOf, type StartRunInput, startCallRun, startRun } from "./start-run.ts";
export { appendChunks, deleteSpentChunks, type TextChunk } from "./text-chunks.ts";
export {
  beat,
  HEARTBEAT_MS,
  hasLiveWorker,
  queueDepth,
  releaseForgottenRuns,
  retireWorker,
  takeOverFromDeadWorkers,
} from "./workers.ts";
