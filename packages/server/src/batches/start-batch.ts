import { randomUUID } from "node:crypto";
import type { BatchPlan, PlannedRow } from "@slotwork/core/batch";
import { planBatchForGraph } from "@slotwork/core/batch";
import {
  exceedsBytes,
  invalidInput,
  isSlotworkError,
  LIMITS,
  megabytes,
  own,
  SlotworkError,
} from "@slotwork/core/common";
import { admitRun, ENGINE_VERSION, resolveStart } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { FILE_TOO_LARGE, prepareFiles } from "../files/files.ts";
import type { StartRunInput } from "../runs/start-run.ts";
import { prepareStart } from "../runs/start-run.ts";
import { releaseRows } from "./release-rows.ts";

export interface BatchInput extends StartRunInput {
  /** The file's name and its text. */
  name: string;
  text: string;
  concurrency: number;
}

export interface BatchPreview extends Omit<BatchPlan, "rows"> {
  version: number | null;
  counts: { rows: number; bad: number; asking: number };
  /** The first rows, and the first of those with a problem. */
  rows: PlannedRow[];
}

const PREVIEWED = { rows: 5, bad: 100 };
const ROWS_AT_ONCE = 500;

async function prepareBatch(
  db: Database,
  actor: Actor,
  input: BatchInput,
): Promise<Awaited<ReturnType<typeof prepareStart>> & { plan: BatchPlan }> {
  if (exceedsBytes(input.text, LIMITS.fileBytes)) throw new SlotworkError("too_large", FILE_TOO_LARGE);
  const prepared = await prepareStart(db, actor, { ...input, unattended: true });
  return { ...prepared, plan: planBatchForGraph(input.text, resolveStart(prepared.start)) };
}

export async function previewBatch(db: Database, actor: Actor, input: BatchInput): Promise<BatchPreview> {
  const { plan, facts } = await prepareBatch(db, actor, input);
  const bad = plan.rows.filter(({ problems }) => problems.length > 0);
  const shown = new Set([...plan.rows.slice(0, PREVIEWED.rows), ...bad.slice(0, PREVIEWED.bad)]);
  const counts = {
    rows: plan.rows.length,
    bad: bad.length,
    asking: plan.rows.filter(({ missing }) => missing.length > 0).length,
  };
  return { ...plan, version: facts.version, counts, rows: [...shown] };
}

/** Stores every row's run at once, held back, so that a row can be neither lost nor started twice. */
export async function startBatch(db: Database, actor: Actor, input: BatchInput): Promise<{ id: string }> {
  const { teamId } = actor;
  const { start, facts, store, plan } = await prepareBatch(db, actor, input);
  const unanswered = plan.shared.filter(({ name }) => own(start.inputs, name) === undefined);
  if (unanswered.length > 0)
    throw invalidInput(
      unanswered.map(({ name }) => ({
        path: ["inputs", name],
        message: "The file has no column for this, so give one value for the whole batch.",
      })),
    );
  if (JSON.stringify(admitRun(start).start.verdict.effective).length * plan.rows.length > LIMITS.batchSharedBytes)
    throw new SlotworkError(
      "too_large",
      `The shared values times the rows may be at most ${megabytes(LIMITS.batchSharedBytes)}. Make a long text an asset of the graph, or a file.`,
    );
  await store();

  const rows: { line: number; cells: string; problem?: string; runId?: string; setup?: string }[] = [];
  for (const { line, cells, problems, inputs } of plan.rows) {
    const row = { line, cells: JSON.stringify(cells) };
    try {
      if (problems.length > 0) throw new SlotworkError("invalid", problems.join(" "));
      const prepared = await prepareFiles(db, teamId, inputs);
      const setup = admitRun({ ...start, recheckStart: true, inputs: { ...start.inputs, ...prepared.value } });
      await prepared.store();
      rows.push({ ...row, runId: randomUUID(), setup: JSON.stringify(setup) });
    } catch (error) {
      if (!isSlotworkError(error)) throw error;
      rows.push({ ...row, problem: storable(error.message) });
    }
  }

  const shared = {
    teamId,
    title: facts.title,
    graphId: input.graphId,
    version: facts.version ?? 0,
    context: start.context,
    startedBy: actor.email,
  };
  const id = await db.prisma.$transaction(async (client) => {
    const { id: batchId, createdAt } = await client.batch.create({
      data: {
        ...shared,
        name: storable(input.name),
        concurrency: input.concurrency,
        columns: JSON.stringify(plan.columns.map(({ heading }) => heading)),
      },
    });
    for (let first = 0; first < rows.length; first += ROWS_AT_ONCE) {
      const some = rows.slice(first, first + ROWS_AT_ONCE);
      // Rows are released oldest first, so their times keep the file's order.
      const runs = some.flatMap(({ runId, setup }, index) =>
        runId && setup
          ? [
              {
                ...shared,
                id: runId,
                setup,
                engineVersion: ENGINE_VERSION,
                batchId,
                status: "held",
                apiKeyId: actor.apiKeyId,
                createdAt: new Date(createdAt.getTime() - rows.length + first + index),
              },
            ]
          : [],
      );
      await client.run.createMany({ data: runs });
      await client.batchRow.createMany({ data: some.map(({ setup: _setup, ...row }) => ({ ...row, batchId })) });
    }
    return batchId;
  });
  await releaseRows(db, id);
  return { id };
}
