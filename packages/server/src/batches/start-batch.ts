import { randomUUID } from "node:crypto";
import type { BatchChoices, BatchPlan, PlannedRow } from "@slotwork/core/batch";
import { batchFields } from "@slotwork/core/batch";
import {
  exceedsBytes,
  invalidInput,
  isSlotworkError,
  LIMITS,
  mapKeys,
  megabytes,
  own,
  quoteList,
  SlotworkError,
} from "@slotwork/core/common";
import { refuseProblems } from "@slotwork/core/graph";
import type { FileRef } from "@slotwork/core/parameter";
import { findField } from "@slotwork/core/parameter";
import { admitRun, ENGINE_VERSION, resolveStart } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import { isUniqueViolation, storable, takeForStatement } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { authorizeBatch } from "../access/run-access.ts";
import { sha256 } from "../common/tokens.ts";
import { FILE_TOO_LARGE, prepareFiles, readFileAs } from "../files/files.ts";
import { documentProblems } from "../graphs/document-problems.ts";
import { draftRevision } from "../graphs/drafts.ts";
import type { StartRunInput } from "../runs/start-run.ts";
import { prepareStart } from "../runs/start-run.ts";
import { XLSX } from "../sandbox/document-types.ts";
import { inSandbox, TooCostly } from "../sandbox/sandbox.ts";
import { takeTurn } from "../sharing/turns.ts";
import type { BatchSettings } from "./read-batches.ts";
import { releaseRows } from "./release-rows.ts";

export interface BatchInput extends StartRunInput, BatchChoices {
  /** The file's name, and its text or else the file itself. */
  name: string;
  text?: string;
  workbook?: FileRef;
  concurrency: number;
}

export interface BatchPreview extends Omit<BatchPlan, "rows"> {
  /** Null for the draft. Give its `revision` to `start`, and no other draft is run. */
  version: number | null;
  revision?: number;
  counts: { rows: number; bad: number; asking: number };
  /** The first rows, and the first of those with a problem. */
  rows: PlannedRow[];
}

const PREVIEWED = { rows: 5, bad: 100 };

interface NewRow {
  line: number;
  cells: string;
  problem?: string;
  readValues?: string;
  runId?: string;
  setup?: string;
}

async function sourceOf(db: Database, actor: Actor, { text, workbook }: BatchInput): Promise<string | Buffer> {
  if (text !== undefined && !workbook) {
    if (exceedsBytes(text, LIMITS.fileBytes)) throw new SlotworkError("too_large", FILE_TOO_LARGE);
    return text;
  }
  if (!workbook || text !== undefined)
    throw new SlotworkError("invalid", "Give either the table's `text`, or a `workbook`.");
  const { mediaType, data } = await readFileAs(db, actor, workbook.id);
  if (mediaType !== XLSX)
    throw new SlotworkError(
      "invalid",
      `"${workbook.name}" is not an XLSX workbook, or is locked with a password. Save it as plain .xlsx.`,
    );
  return data;
}

export async function prepareBatch(
  db: Database,
  actor: Actor,
  input: BatchInput,
): Promise<Awaited<ReturnType<typeof prepareStart>> & { plan: BatchPlan }> {
  const source = await sourceOf(db, actor, input);
  const { value: files } = await prepareFiles(db, actor, input.files);
  const { decimal, dateOrder, sheet } = input;
  const prepared = await prepareStart(db, actor, { ...input, unattended: true, mayBeDraft: true });
  const fields = batchFields(resolveStart(prepared.start));
  const { rowParts, ...plan } = await inSandbox(actor.teamId, "planBatchInParts", source, fields, {
    decimal,
    dateOrder,
    sheet,
    files,
  }).catch((error: unknown) => {
    if (!(error instanceof TooCostly)) throw error;
    throw new SlotworkError("too_large", `The file could not be read within ${error.message}. Divide it into several.`);
  });
  const rows: PlannedRow[] = [];
  for (const part of rowParts) {
    await takeTurn(actor.teamId);
    rows.push(...JSON.parse(part));
  }
  return { ...prepared, plan: { ...plan, rows } };
}

export async function previewBatch(db: Database, actor: Actor, input: BatchInput): Promise<BatchPreview> {
  const { revision } = await draftRevision(db, actor.teamId, input.graphId);
  const { plan, facts } = await prepareBatch(db, actor, input);
  return { ...previewOf(plan), version: facts.version, ...(facts.version === null && { revision }) };
}

export function previewOf(plan: BatchPlan): Omit<BatchPreview, "version"> {
  const bad = plan.rows.filter(({ problems }) => problems.length > 0);
  const shown = new Set([...plan.rows.slice(0, PREVIEWED.rows), ...bad.slice(0, PREVIEWED.bad)]);
  const counts = {
    rows: plan.rows.length,
    bad: bad.length,
    asking: plan.rows.filter(({ missing }) => missing.length > 0).length,
  };
  return { ...plan, counts, rows: [...shown] };
}

/** A second start with the same idempotency key gives the first one's batch. */
export async function startBatch(db: Database, actor: Actor, input: BatchInput): Promise<{ id: string }> {
  const idempotencyKey = input.idempotencyKey && sha256(input.idempotencyKey);
  try {
    return await storeBatch(db, actor, { ...input, idempotencyKey });
  } catch (error) {
    if (!idempotencyKey || !isUniqueViolation(error)) throw error;
    const { id, graphId } = await db.prisma.batch.findFirstOrThrow({ where: { teamId: actor.teamId, idempotencyKey } });
    await authorizeBatch(db, actor, id, "read");
    if (graphId !== input.graphId)
      throw new SlotworkError("conflict", "This idempotency key was used to start another graph.");
    return { id };
  }
}

/** Stores every row's run at once, held back, so that a row can be neither lost nor started twice. */
async function storeBatch(db: Database, actor: Actor, input: BatchInput): Promise<{ id: string }> {
  const { teamId } = actor;
  const { start, facts, store, plan } = await prepareBatch(db, actor, input);
  // Nobody reads each row's warnings, so a draft may not go without a tool here, as it may in the editor.
  if (facts.version === null) refuseProblems(await documentProblems(db, teamId, start.document), "publish");
  if (input.sheet === undefined && plan.sheets && plan.sheets.length > 1)
    throw invalidInput([{ path: ["sheet"], message: `Choose one of the sheets ${quoteList(plan.sheets)}.` }]);
  const given = mapKeys(start.inputs ?? {}, (name) => findField(plan.shared, name)?.name ?? name);
  const unanswered = plan.shared.filter(({ name }) => own(given, name) === undefined);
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

  const tool = resolveStart(start);
  const rows: NewRow[] = [];
  for (const { line, cells, problems, inputs, doubtfulInputs: read = inputs } of plan.rows) {
    await takeTurn(teamId);
    const row = { line, cells: JSON.stringify(cells) };
    try {
      if (problems.length > 0) throw new SlotworkError("invalid", problems.join(" "));
      const prepared = await prepareFiles(db, actor, inputs, start.context);
      const setup = admitRun({ ...start, recheckStart: true, inputs: { ...start.inputs, ...prepared.value } }, tool);
      await prepared.store();
      rows.push({ ...row, runId: randomUUID(), setup: JSON.stringify(setup) });
    } catch (error) {
      if (!isSlotworkError(error)) throw error;
      rows.push({ ...row, problem: storable(error.message), readValues: JSON.stringify(read) });
    }
  }

  const shared = {
    teamId,
    title: facts.title,
    graphId: input.graphId,
    version: facts.version,
    context: start.context,
    startedBy: actor.email,
  };
  const { assignee, assignees, deadlineMinutes, reportTo } = input;
  const settings: BatchSettings = {
    parameters: plan.columns.map(({ parameter }) => parameter ?? null),
    start: { inputs: start.inputs, assignee, assignees, deadlineMinutes, reportTo },
    draft: facts.version === null ? start.snapshot : undefined,
  };
  const id = await db.prisma.$transaction(async (client) => {
    const { id: batchId, createdAt } = await client.batch.create({
      data: {
        ...shared,
        version: facts.version ?? 0,
        name: storable(input.name),
        concurrency: input.concurrency,
        idempotencyKey: input.idempotencyKey,
        settings: JSON.stringify(settings),
        columns: JSON.stringify(plan.columns.map(({ heading }) => heading)),
      },
    });
    // Rows are released oldest first, so their times keep the file's order.
    const left = rows.map((row, index) => ({ ...row, createdAt: new Date(createdAt.getTime() - rows.length + index) }));
    const run = JSON.stringify({ ...shared, batchId, apiKeyId: actor.apiKeyId, engineVersion: ENGINE_VERSION });
    while (left.length > 0) {
      const some = JSON.stringify(
        takeForStatement(
          left,
          ({ cells, readValues = "", setup = "" }) => cells.length + readValues.length + setup.length,
        ),
      );
      // Prisma would compile a statement for every value of every row.
      await client.$executeRaw`
        WITH given AS (SELECT * FROM json_to_recordset(${some}::json)
          AS g(line int, cells text, problem text, "readValues" text, "runId" uuid, setup text, "createdAt" timestamptz)),
        runs AS (
          INSERT INTO "Run" (id, setup, "createdAt", status, source, "teamId", title, "graphId", version, context, "startedBy", "batchId", "apiKeyId", "engineVersion")
          SELECT g."runId", g.setup, g."createdAt", 'held', 'batch', r."teamId", r.title, r."graphId", r.version, r.context, r."startedBy", r."batchId", r."apiKeyId", r."engineVersion"
          FROM given g, json_populate_record(NULL::"Run", ${run}::json) r WHERE g."runId" IS NOT NULL)
        INSERT INTO "BatchRow" ("batchId", line, cells, problem, "readValues", "runId")
        SELECT ${batchId}, line, cells, problem, "readValues", "runId" FROM given`;
    }
    return batchId;
  });
  await releaseRows(db, id);
  return { id };
}
