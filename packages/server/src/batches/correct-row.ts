import { randomUUID } from "node:crypto";
import type { JsonObject } from "@slotwork/core/common";
import { own, SlotworkError } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { findField } from "@slotwork/core/parameter";
import { admitRun, DEFAULT_TOKEN_BUDGET, ENGINE_VERSION, resolveStart } from "@slotwork/core/run";
import { inputFields } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { authorizeBatch } from "../access/run-access.ts";
import { found } from "../common/found.ts";
import { prepareStart } from "../runs/start-run.ts";
import { loadGraphVersion, loadSnapshot } from "../snapshots/snapshots.ts";
import type { BatchSettings } from "./read-batches.ts";
import { cellOf } from "./read-batches.ts";
import { releaseRows } from "./release-rows.ts";

interface RowAddress {
  id: string;
  line: number;
}

/** The start of an invalid row with these values, on the graph that its batch ran. */
async function prepareRow(
  db: Database,
  actor: Actor,
  { id: batchId, line }: RowAddress,
  inputs: JsonObject,
): Promise<
  Awaited<ReturnType<typeof prepareStart>> & Pick<BatchSettings, "parameters"> & { before: string[]; fields: Field[] }
> {
  const { teamId, graphId, version, context, ...batch } = await authorizeBatch(db, actor, batchId, "resume");
  if (!batch.settings)
    throw new SlotworkError("conflict", "This batch was stored without its settings. Start a new one for the row.");
  const row = found(await db.prisma.batchRow.findUnique({ where: { batchId_line: { batchId, line } } }), "row");
  const { parameters, start: shared, draft }: BatchSettings = JSON.parse(batch.settings);
  const stored = await loadGraphVersion(db, teamId, graphId, draft ? "draft" : version);
  const graph = draft ? { ...stored, snapshot: draft, document: await loadSnapshot(db, teamId, draft) } : stored;
  const prepared = await prepareStart(
    db,
    actor,
    {
      ...shared,
      graphId,
      context: context ?? undefined,
      inputs: { ...shared.inputs, ...inputs },
      source: "batch",
      onMissing: "ask",
      tokenBudget: DEFAULT_TOKEN_BUDGET,
      unattended: true,
      mayBeDraft: true,
    },
    graph,
  );
  const { start } = prepared;
  if (context === null && start.context !== undefined)
    throw new SlotworkError(
      "conflict",
      `This batch ran in no context, and a run would now be in "${start.context}". Start a new batch for the row.`,
    );
  const before: string[] = JSON.parse(row.cells);
  const fields = inputFields(resolveStart(start));
  const unsettable = parameters.find((name, column) => name && before[column] && !findField(fields, name));
  if (unsettable)
    throw new SlotworkError(
      "conflict",
      `"${unsettable}" cannot be set any more, so this row's value for it would not be used. Start a new batch for the row.`,
    );
  return { ...prepared, parameters, before, fields };
}

/** The parameters that a correction of a row can set. */
export async function rowInputs(db: Database, actor: Actor, row: RowAddress): Promise<Field[]> {
  const { fields, parameters } = await prepareRow(db, actor, row, {});
  return fields.filter(({ name }) => parameters.includes(name));
}

/** Gives an invalid row its values, and starts its run in the name of whoever corrects it. */
export async function correctRow(
  db: Database,
  actor: Actor,
  { inputs, ...row }: RowAddress & { inputs: JsonObject },
): Promise<{ runId: string }> {
  const [{ id: batchId, line }, { teamId }] = [row, actor];
  const { start, facts, store, parameters, before } = await prepareRow(db, actor, row, inputs);
  const setup = JSON.stringify(admitRun({ ...start, recheckStart: true }));
  await store();
  const cells = parameters.map((name, column) =>
    name === null ? (before[column] ?? "") : cellOf(own(start.inputs, name)),
  );
  const runId = randomUUID();
  await db.prisma.$transaction(async (client) => {
    const owner = { teamId, startedBy: actor.email, apiKeyId: actor.apiKeyId, context: start.context };
    await client.run.create({
      data: { ...facts, ...owner, id: runId, batchId, setup, status: "held", engineVersion: ENGINE_VERSION },
      select: { id: true },
    });
    const { count } = await client.batchRow.updateMany({
      where: { batchId, line, runId: null },
      data: { runId, problem: null, readValues: null, cells: JSON.stringify(cells) },
    });
    if (count === 0) throw new SlotworkError("conflict", "This row has a run already.");
    await notify(client, [`team:${teamId}`]);
  });
  await releaseRows(db, batchId);
  return { runId };
}
