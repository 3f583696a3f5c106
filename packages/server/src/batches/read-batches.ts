import { spreadOutput } from "@slotwork/core/batch";
import type { Json, JsonObject } from "@slotwork/core/common";
import { own, truncate } from "@slotwork/core/common";
import { isFileRef, printTypedText } from "@slotwork/core/parameter";
import type { FollowUp, Refusals, RunStatus } from "@slotwork/core/run";
import { hasEnded, isOutermostQuestion } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import { filesOf, textOf } from "@slotwork/core/template";
import type { Cost } from "@slotwork/core/usage";
import { costOf, roundedDollars } from "@slotwork/core/usage";
import type { Database, Prisma } from "@slotwork/db/client";
import { query } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { readableRows } from "../access/context-access.ts";
import { authorizeBatch, refusalsFor, wholeTeam } from "../access/run-access.ts";
import type { ListPage } from "../common/page.ts";
import { pageOf } from "../common/page.ts";
import { STOPPED_BY_BUDGET_SQL } from "../runs/control-runs.ts";
import type { RunView } from "../runs/read-runs.ts";
import { pauseOf, runStatusOf } from "../runs/read-runs.ts";
import type { Cancellation } from "../runs/sent-writes.ts";

/** A row that could not be read is `invalid`, and has no run. */
export type RowStatus = RunStatus | "invalid";

export interface BatchSettings {
  /** The parameter that each column fills. */
  parameters: (string | null)[];
  /** What holds for every row. */
  start: FollowUp & { inputs?: JsonObject };
  /** The snapshot of the draft that it runs, if it runs no version. */
  draft?: string;
}

export function cellOf(value: Json | undefined): string {
  return isFileRef(value) ? `[${value.name}]` : printTypedText({ type: "text" }, value);
}

export interface BatchSummary extends Cost {
  id: string;
  name: string;
  title: string;
  graphId: string;
  /** 0 for a draft. */
  version: number;
  context: string | null;
  concurrency: number;
  columns: string[];
  /** The parameter that each column fills. Null for a batch that release 0.1.0 stored. */
  parameters: BatchSettings["parameters"] | null;
  startedBy: string;
  createdAt: string;
  total: number;
  counts: Partial<Record<RowStatus, number>>;
  tokens: number;
  /** What the rows that have not ended will still cost, going by those that succeeded. Null while that cannot be told. */
  estimatedRest: number | null;
  /** The failed rows that would go on if a budget were raised. */
  stoppedByBudget: number;
  rehearsed: boolean;
}

export interface BatchResultRow {
  line: number;
  /** An empty one holds what a person answered for it. */
  cells: string[];
  /** An invalid row's other values by parameter, as its file meant them: a cell alone may not say what `25.000` is. */
  readValues?: JsonObject;
  status: RowStatus;
  output: string;
  /** A JSON output as cells, by heading. Left out with `longestText`. */
  fields?: Record<string, string>;
  error: string;
  tokens: number;
  cost: number | null;
  rehearsed: boolean;
  runId: string | null;
}

interface RowGroup {
  status: string;
  rows: number;
  tokens: number;
  cost: number;
  unpricedCalls: number;
  stopped: number;
  rehearsed: boolean;
}

const sumOf = (groups: RowGroup[], figure: "rows" | "tokens" | "cost" | "unpricedCalls" | "stopped"): number =>
  groups.reduce((sum, group) => sum + group[figure], 0);

function estimateRest(groups: RowGroup[]): number | null {
  const open = groups.filter(({ status }) => status !== "invalid" && !hasEnded(runStatusOf(status)));
  const done = groups.find(({ status }) => status === "succeeded");
  if (open.length === 0) return 0;
  if (!done || done.unpricedCalls > 0) return null;
  return roundedDollars(Math.max(0, (done.cost / done.rows) * sumOf(open, "rows") - sumOf(open, "cost")));
}

async function summarize(
  db: Database,
  { teamId, columns, createdAt, settings, idempotencyKey: _key, ...batch }: Prisma.BatchModel,
): Promise<BatchSummary> {
  const groups = await query<RowGroup>(
    db,
    "batch_counts",
    `SELECT status, count(*)::int AS rows, sum(tokens)::float AS tokens, sum(cost) AS cost, sum("unpricedCalls")::int AS "unpricedCalls",
       count(*) FILTER (WHERE ${STOPPED_BY_BUDGET_SQL})::int AS stopped, bool_or(rehearsed) AS rehearsed FROM "Run" WHERE "teamId" = $1 AND "batchId" = $2 GROUP BY status
     UNION ALL SELECT 'invalid', count(*)::int, 0, 0, 0, 0, false FROM "BatchRow" WHERE "batchId" = $2 AND "runId" IS NULL`,
    [teamId, batch.id],
  );
  const summary: BatchSummary = {
    ...batch,
    columns: JSON.parse(columns),
    parameters: settings && JSON.parse(settings).parameters,
    createdAt: createdAt.toISOString(),
    total: sumOf(groups, "rows"),
    counts: {},
    tokens: sumOf(groups, "tokens"),
    ...costOf(sumOf(groups, "cost"), sumOf(groups, "unpricedCalls")),
    stoppedByBudget: sumOf(groups, "stopped"),
    estimatedRest: estimateRest(groups),
    rehearsed: groups.some(({ rehearsed }) => rehearsed),
  };
  for (const { status, rows } of groups.filter((group) => group.rows > 0))
    summary.counts[runStatusOf(status)] = (summary.counts[runStatusOf(status)] ?? 0) + rows;
  return summary;
}

export async function getBatch(
  db: Database,
  actor: Actor,
  id: string,
): Promise<BatchSummary & { refusals: Refusals; pause: RunView["pause"] }> {
  const batch = await authorizeBatch(db, actor, id, "read");
  const paused = await db.prisma.run.findFirst({
    where: { teamId: batch.teamId, batchId: id, status: "queued", pause: { not: null } },
    select: { status: true, pause: true },
  });
  return {
    ...(await summarize(db, batch)),
    refusals: await refusalsFor(db, actor, batch),
    pause: paused && pauseOf(paused),
  };
}

export async function listBatches(db: Database, actor: Actor, page: ListPage): Promise<BatchSummary[]> {
  const batches = await db.prisma.batch.findMany({
    where: { ...wholeTeam(actor), ...(await readableRows(db, actor)) },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    ...pageOf(page),
  });
  // One at a time, so that a long list does not take every connection of the pool.
  const summaries: BatchSummary[] = [];
  for (const batch of batches) summaries.push(await summarize(db, batch));
  return summaries;
}

function outputText(parts: Part[]): string {
  return [textOf(parts), ...filesOf(parts).map(({ name }) => `[${name}]`)].filter(Boolean).join("\n");
}

interface RowFilter {
  afterLine?: number;
  limit: number;
  status?: RowStatus;
  /** A longer cell or output is cut there, and ends in an ellipsis. */
  longestText?: number;
}

export async function listBatchRows(
  db: Database,
  actor: Actor,
  id: string,
  { afterLine = 0, limit, status, longestText = Infinity }: RowFilter,
): Promise<BatchResultRow[]> {
  const batch = await authorizeBatch(db, actor, id, "read");
  const parameters: BatchSettings["parameters"] =
    JSON.parse(batch.settings ?? "null")?.parameters ?? JSON.parse(batch.columns);
  const withStatus =
    status === "invalid"
      ? { runId: null }
      : status && { run: { status: { in: status === "queued" ? ["queued", "held"] : [status] } } };
  const answered = { where: { status: "answered" }, select: { address: true, answer: true } };
  const rows = await db.prisma.batchRow.findMany({
    where: { batchId: id, line: { gt: afterLine }, ...withStatus },
    include: {
      run: {
        select: {
          status: true,
          result: true,
          tokens: true,
          cost: true,
          unpricedCalls: true,
          rehearsed: true,
          requests: answered,
        },
      },
    },
    orderBy: { line: "asc" },
    take: limit,
  });
  return rows.map(({ line, cells, problem, readValues, run, runId }) => {
    const result = JSON.parse(run?.result ?? "null");
    const answers: JsonObject = Object.assign(
      {},
      ...(run?.requests ?? [])
        .filter(({ address }) => isOutermostQuestion(address))
        .map(({ answer }) => JSON.parse(answer ?? "{}").values),
    );
    return {
      line,
      runId,
      cells: JSON.parse(cells).map((cell: string, column: number) =>
        truncate(cell.trim() ? cell : cellOf(own(answers, parameters[column] ?? "")) || cell, longestText),
      ),
      readValues: readValues === null || longestText < Infinity ? undefined : JSON.parse(readValues),
      status: run ? runStatusOf(run.status) : "invalid",
      output: run?.status === "succeeded" ? truncate(outputText(result), longestText) : "",
      fields: run?.status === "succeeded" && longestText === Infinity ? spreadOutput(result) : undefined,
      error:
        run?.status === "failed"
          ? `"${result.step}" failed: ${result.detail ?? result.message}`
          : ((result as Partial<Cancellation> | null)?.note ?? problem ?? ""),
      tokens: run?.tokens ?? 0,
      cost: costOf(run?.cost ?? 0, run?.unpricedCalls ?? 0).cost,
      rehearsed: run?.rehearsed ?? false,
    };
  });
}
