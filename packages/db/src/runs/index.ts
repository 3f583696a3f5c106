export { appendEvents, endRun } from "./append.ts";
export { CALL_OUTCOMES, type CallFilter, type LoggedCall, listCalls, logCalls } from "./call-log.ts";
export { cancelRun, retryRun } from "./control-runs.ts";
export { countInbox, dismissNotice, type Inbox, readInbox } from "./inbox.ts";
export {
  type Answers,
  type ClaimedRun,
  claimRun,
  handBackRun,
  newerEngineOf,
  parkRun,
  type RunTotals,
  readAnswers,
} from "./lease.ts";
export { addJob, enqueueLater, type Jobs } from "./queue.ts";
export {
  findRun,
  getRun,
  getRunOrigin,
  listRuns,
  type OpenRequest,
  type RunHeader,
  type RunOrigin,
  type RunView,
  readEvents,
  viewOfRun,
} from "./read-runs.ts";
export { answerRequest, assignRequest, expireRequests } from "./requests.ts";
export { deleteOldData } from "./retention.ts";
export { runAgain } from "./run-again.ts";
export { callerOf, type StartRunInput, startCallRun, startRun } from "./start-run.ts";
export { appendChunks, deleteSpentChunks, readChunks, type TextChunk } from "./text-chunks.ts";
export {
  beat,
  HEARTBEAT_MS,
  hasLiveWorker,
  queueDepth,
  releaseForgottenRuns,
  retireWorker,
  takeOverFromDeadWorkers,
  UNLOCK_JOBS_SQL,
} from "./workers.ts";
