export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  documentBytes: 25 * MEGABYTE,
  fileBytes: 25 * MEGABYTE,
  /** A request holds a document or a file in base64, which is a third larger. */
  requestBytes: 35 * MEGABYTE,
  steps: 2000,
  parameters: 500,
  textBytes: 2 * MEGABYTE,
  /** Several texts together: a run's output, or all that a model is sent in one turn. */
  joinedBytes: 25 * MEGABYTE,
  nesting: 64,
  /** In one JSON text. The largest value has room for fewer. */
  longNumbers: 150_000,
  /** The keys and values of one message from an MCP client. */
  messageValues: 1_000_000,
  callDepth: 8,
  modelRounds: 25,
  planTasks: 100,
  listItems: 10_000,
  rounds: 100,
  runEvents: 250_000,
  /** All the values in a run's events. A large one counts once, however many steps pass it on. */
  runBytes: 200 * MEGABYTE,
  /** The steps and calls of one run that have been reached and have not ended. */
  openSteps: 50_000,
  connectionTools: 2000,
  batchRows: 10_000,
  /** Each row's run stores the values that the rows share. */
  batchSharedBytes: 100 * MEGABYTE,
  batchConcurrency: 64,
  cases: 500,
  /** The runs of one report on cases: each case, on each side, each time. */
  caseRuns: 2000,
  caseTimes: 20,
  folderFiles: 5000,
} as const;

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}

export function exceedsBytes(text: string, limit: number): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts need no encoding.
  if (text.length > limit) return true;
  return text.length * 3 > limit && new TextEncoder().encode(text).length > limit;
}
