import type { Address, RunError, RunRequest, RunSource, RunStatus } from "@slotwork/core/run";
import { hasEnded } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import { textOf } from "@slotwork/core/template";
import type { Cost } from "@slotwork/core/usage";
import { costOf } from "@slotwork/core/usage";
import type { Database, Prisma, Run } from "@slotwork/db/client";
import type { RunPause } from "@slotwork/db/queue";
import type { AuthorizedRun } from "../access/run-access.ts";

export type OpenRequest = RunRequest & {
  id: string;
  runId: string;
  at: Address;
  createdAt: string;
  assignee: string | null;
  dueAt: string | null;
};

export interface RunHeader extends Cost {
  id: string;
  graphId: string | null;
  title: string;
  version: number | null;
  context: string | null;
  status: RunStatus;
  startedBy: string;
  source: RunSource | null;
  createdAt: string;
  endedAt: string | null;
  tokens: number;
  /** Whether the rehearsal model stood in for a real one. */
  rehearsed: boolean;
  batchId: string | null;
  /** Set if it ran a case. Such a run is in no list. */
  caseName: string | null;
}

export interface RunView extends RunHeader {
  output: { text: string; parts: Part[] } | null;
  error: (RunError & { cause: string }) | null;
  requests: OpenRequest[];
  /** Set while it is queued because a connection has asked for a pause. */
  pause: Pick<RunPause, "connection" | "until"> | null;
}

export function runStatusOf(stored: string): RunStatus {
  return stored === "held" ? "queued" : (stored as RunStatus);
}

export function headerOf(run: Omit<Run, "setup" | "result">): RunHeader {
  const { id, graphId, title, version, context, startedBy, tokens, rehearsed, batchId, caseName } = run;
  return {
    id,
    graphId,
    title,
    version,
    context,
    rehearsed,
    batchId,
    caseName,
    status: runStatusOf(run.status),
    startedBy,
    source: run.source as RunSource | null,
    tokens,
    ...costOf(run.cost, run.unpricedCalls),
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

export function pauseOf({ status, pause }: Pick<Run, "status" | "pause">): RunView["pause"] {
  if (status !== "queued" || !pause) return null;
  const { connection, until }: RunPause = JSON.parse(pause);
  return { connection, until };
}

/** With `hideValues`, it has nothing that a layer hid. */
export async function viewOfRun(
  db: Database,
  run: Run & Pick<AuthorizedRun, "hideValues" | "hasOpenRequests">,
): Promise<RunView> {
  const { hideValues } = run;
  const rows =
    run.hasOpenRequests === false || hasEnded(runStatusOf(run.status))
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
    pause: pauseOf(run),
    requests: rows.map(openRequestOf).map((request) =>
      hideValues && request.kind !== "parameters"
        ? {
            ...request,
            effective: {},
            origins: {},
            askedLater: [],
            notice: undefined,
            toolId: undefined,
            ...(request.kind === "approval" && {
              reason: undefined,
              supplied: undefined,
              nested: undefined,
              refusedEdit: undefined,
            }),
          }
        : request,
    ),
  };
}
