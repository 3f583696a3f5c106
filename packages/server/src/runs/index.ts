export { cancelRun, retryRun } from "./control-runs.ts";
export { expireRequests } from "./expire-requests.ts";
export { followUpRun } from "./follow-up.ts";
export { listRuns, type OpenRequest, type RunHeader, type RunView, viewOfRun } from "./read-runs.ts";
export { getRunOrigin, type RunOrigin, readEvents, readStep, readSteps } from "./read-trace.ts";
export { answerRequest, assignRequest } from "./requests.ts";
export { runAgain } from "./run-again.ts";
export { startCallRun, startRun } from "./start-run.ts";
export { appendChunk, deleteSpentChunks, readChunks, type TextChunk } from "./text-chunks.ts";
