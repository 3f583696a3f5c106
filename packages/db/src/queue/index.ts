export { appendEvents, endRun } from "./append.ts";
export { addJob, BATCH_PRIORITY, enqueueAllSql, enqueueLater, followUpSql, type Jobs } from "./jobs.ts";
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
