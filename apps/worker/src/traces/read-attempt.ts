import type { Attributes } from "@opentelemetry/api";
import { MEGABYTE } from "@slotwork/core/common";
import type { Address, RunStatus, TraceNode } from "@slotwork/core/run";
import { buildTrace } from "@slotwork/core/run";
import type { Database, Run } from "@slotwork/db/client";
import { runForWorker } from "@slotwork/server/access";
import { readShortenedEvents, replayTurns } from "@slotwork/server/runs";
import type { EndedRun } from "../services/traces.ts";
import { contentOfTurn } from "./messages.ts";

/** A run from its start, or from its last failure, to its end. A retry is a trace of its own, so no span is sent twice. */
export interface Attempt {
  run: Run;
  status: RunStatus;
  steps: TraceNode[];
  /** What ended at or before this belongs to an earlier attempt. */
  after: number;
  startedAt: number;
  endedAt: number;
  /** It has more events than were read, so its last spans are missing. */
  isCut: boolean;
  /** Set if prompts and arguments are to be sent: each turn's messages, as attributes. */
  content?: Map<Address, Attributes>;
}

/** Of the messages of one run. Later turns go without. */
const MOST_CONTENT = 16 * MEGABYTE;

export async function readAttempt(
  db: Database,
  { teamId, runId, lastSeq }: EndedRun,
  withContent: boolean,
): Promise<Attempt | undefined> {
  const run = await runForWorker(db, teamId, runId);
  if (!run) return undefined;
  const { events: read, hasMore: isCut } = await readShortenedEvents(db, run);
  const events = read.filter(({ seq }) => seq <= (lastSeq ?? Infinity));
  const ending = events.find(({ seq }) => seq === lastSeq);
  const status = ending ? (ending.event.type === "run.failed" ? "failed" : "succeeded") : (run.status as RunStatus);
  const endedAt = ending?.time ?? run.endedAt?.getTime() ?? Date.now();
  const failure = events.findLast(({ seq, event }) => event.type === "run.failed" && seq !== lastSeq);
  const startedAt = failure ? (events.find(({ seq }) => seq > failure.seq)?.time ?? endedAt) : run.createdAt.getTime();
  const after = failure?.time ?? 0;
  const attempt: Attempt = {
    run,
    status,
    steps: buildTrace([], events, status).steps,
    after,
    startedAt,
    endedAt,
    isCut,
  };
  if (!withContent) return attempt;
  const content = new Map<Address, Attributes>();
  let length = 0;
  for await (const turn of replayTurns(db, run)) {
    if ((turn.endedAt ?? 0) <= after) continue;
    const attributes = contentOfTurn(turn);
    length += Object.values(attributes).join("").length;
    if (length > MOST_CONTENT) break;
    content.set(turn.at, attributes);
  }
  return { ...attempt, content };
}
