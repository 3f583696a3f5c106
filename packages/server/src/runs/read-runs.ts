import type { JsonObject } from "@slotwork/core/common";
import { scopeOf, stepFingerprint } from "@slotwork/core/graph";
import type { Address, RunError, RunRequest, RunSetup, RunStatus, StepLabel, StoredEvent } from "@slotwork/core/run";
import { hasEnded, outlineOf } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import { textOf } from "@slotwork/core/template";
import type { Origin } from "@slotwork/core/visibility";
import type { Database, Prisma, Run } from "@slotwork/db/client";
import { query } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { found, requireUuid } from "../common/found.ts";
import { loadSnapshot } from "../snapshots/snapshots.ts";

export type OpenRequest = RunRequest & {
  id: string;
  runId: string;
  at: Address;
  createdAt: string;
  assignee: string | null;
  dueAt: string | null;
};

export interface RunHeader {
  id: string;
  graphId: string | null;
  title: string;
  version: number | null;
  context: string | null;
  status: RunStatus;
  startedBy: string;
  createdAt: string;
  endedAt: string | null;
  tokens: number;
  /** Whether the rehearsal model stood in for a real one. */
  rehearsed: boolean;
  batchId: string | null;
}

export interface RunView extends RunHeader {
  output: { text: string; parts: Part[] } | null;
  error: (RunError & { cause: string }) | null;
  requests: OpenRequest[];
}

export interface RunOrigin {
  scopeId: string;
  /** The outermost steps, in file order. */
  outline: StepLabel[];
  /** A fingerprint of each step's settings, to tell whether a result has gone stale. */
  fingerprints: Record<string, string>;
  inputs: JsonObject;
  origins: Record<string, Origin>;
  trialStepId?: string;
}

/** A key that is bound to a context sees only the runs that it started. */
export function visibleRuns(actor: Actor): { teamId: string; apiKeyId?: string } {
  return actor.context ? { teamId: actor.teamId, apiKeyId: actor.apiKeyId } : { teamId: actor.teamId };
}

export async function findRun(db: Database, actor: Actor, id: string): Promise<Run> {
  const sql = `SELECT * FROM "Run" WHERE id = $1 AND ("teamId" = $2) IS TRUE AND ($3::text IS NULL OR "apiKeyId" = $3)`;
  return found(
    (await query<Run>(db, "find_run", sql, [requireUuid(id, "run"), actor.teamId, visibleRuns(actor).apiKeyId]))[0],
    "run",
  );
}

export function runStatusOf(stored: string): RunStatus {
  return stored === "held" ? "queued" : (stored as RunStatus);
}

function headerOf(run: Omit<Run, "setup" | "result">): RunHeader {
  const { id, graphId, title, version, context, startedBy, tokens, rehearsed, batchId } = run;
  return {
    id,
    graphId,
    title,
    version,
    context,
    rehearsed,
    batchId,
    status: runStatusOf(run.status),
    startedBy,
    tokens,
    createdAt: run.createdAt.toISOString(),
    endedAt: run.endedAt?.toISOString() ?? null,
  };
}

export function openRequestOf(row: Prisma.RequestModel): OpenRequest {
  return {
    ...JSON.parse(row.body),
    id: row.id,
    runId: row.runId,
    at: row.address,
    assignee: row.assignee,
    dueAt: row.dueAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  };
}

export async function getRun(db: Database, actor: Actor, id: string): Promise<RunView> {
  return viewOfRun(db, await findRun(db, actor, id), Boolean(actor.context));
}

/** With `hideValues`, it holds nothing that a layer hid: it is for a reader on the model's side of the gate. */
export async function viewOfRun(db: Database, run: Run, hideValues: boolean): Promise<RunView> {
  const rows = hasEnded(runStatusOf(run.status))
    ? []
    : await db.prisma.request.findMany({
        where: { teamId: run.teamId, runId: run.id, status: "open" },
        orderBy: [{ createdAt: "asc" }, { address: "asc" }],
      });
  const result = run.result ? JSON.parse(run.result) : undefined;
  const error: RunError | undefined = run.status === "failed" ? result : undefined;
  const cause = error && ((!hideValues && error.detail) || error.message);
  return {
    ...headerOf(run),
    // The last request was answered between the two reads.
    ...(run.status === "waiting" && rows.length === 0 ? { status: "running" } : {}),
    output: run.status === "succeeded" ? { text: textOf(result), parts: result } : null,
    error:
      error && cause
        ? { ...error, detail: undefined, cause, message: `"${error.step}" failed: ${cause} ${error.fix}` }
        : null,
    requests: rows
      .map(openRequestOf)
      .map((request) =>
        hideValues && request.kind !== "parameters"
          ? { ...request, effective: {}, origins: {}, askedLater: [], notice: undefined }
          : request,
      ),
  };
}

export async function getRunOrigin(db: Database, actor: Actor, id: string): Promise<RunOrigin> {
  const { snapshot, scopeId, start, trial }: RunSetup = JSON.parse((await findRun(db, actor, id)).setup);
  const document = await loadSnapshot(db, actor.teamId, snapshot);
  const fingerprints = Object.fromEntries(
    scopeOf(document, scopeId).nodes.map((step) => [step.id, stepFingerprint(step)]),
  );
  return {
    scopeId,
    outline: trial ? [] : outlineOf(document, scopeId),
    fingerprints,
    inputs: start.verdict.effective,
    origins: start.verdict.origins,
    trialStepId: trial?.stepId,
  };
}

export async function readEvents(
  db: Database,
  teamId: string,
  runId: string,
  afterSeq: number,
): Promise<StoredEvent[]> {
  const rows = await query<{ seq: number; event: string; createdAt: Date }>(
    db,
    "read_events",
    `SELECT e.seq, e.event, e."createdAt" FROM "RunEvent" e JOIN "Run" r ON r.id = e."runId" WHERE (r."teamId" = $1) IS TRUE AND r.id = $2 AND e.seq > $3 ORDER BY e.seq`,
    [teamId, requireUuid(runId, "run"), afterSeq],
  );
  return rows.map(({ seq, event, createdAt }) => ({ seq, time: createdAt.getTime(), event: JSON.parse(event) }));
}

export interface RunFilter {
  status?: RunStatus;
  graphId?: string;
  context?: string;
  /** The id of the last run of the page before. */
  cursor?: string | null;
  limit: number;
}

export async function listRuns(
  db: Database,
  actor: Actor,
  { cursor, limit, status, ...filter }: RunFilter,
): Promise<{ runs: RunHeader[]; nextCursor: string | null }> {
  const last = cursor ? await findRun(db, actor, cursor) : undefined;
  const rows = await db.prisma.run.findMany({
    where: {
      ...filter,
      ...visibleRuns(actor),
      status: status === "queued" ? { in: ["queued", "held"] } : status,
      ...(last && {
        createdAt: { lte: last.createdAt },
        OR: [{ createdAt: { lt: last.createdAt } }, { id: { lt: last.id } }],
      }),
    },
    omit: { setup: true, result: true },

    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  const runs = rows.slice(0, limit).map(headerOf);
  return { runs, nextCursor: rows.length > limit ? (runs.at(-1)?.id ?? null) : null };
}
