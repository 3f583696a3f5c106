export { type Appended, appendEvents, endRun } from "./append.ts";
export { type ClaimedRun, claimOrdinaryRun, claimRun, peekQueuedRun, SUSPECT_TAKEOVERS } from "./claim.ts";
export { type EncodedEvent, EventReader, encodeEvent, type LoggedEvent, storeValue } from "./event-log.ts";
export { HEARTBEAT_MS, HEARTBEAT_SQL } from "./heartbeat.ts";
export { addJob, BATCH_PRIORITY, deferJob, enqueueAllSql, followUpSql, type Jobs } from "./jobs.ts";
export {
  type Answers,
  clearTakeovers,
  handBackRun,
  type Lease,
  lastSeqOf,
  parkRun,
  type RunPause,
  type RunTotals,
  readAnswers,
  wakePausedRuns,
} from "./lease.ts";
export type { Spend } from "./spends.ts";
export { storableTokens } from "./spends.ts";
export {
  claimChore,
  hasLiveWorker,
  MOST_TAKEOVERS,
  queueDepth,
  releaseForgottenRuns,
  retireWorker,
  SILENCE_MS,
  takeOverFromDeadWorkers,
  UNLOCK_JOBS_SQL,
} from "./workers.ts";
