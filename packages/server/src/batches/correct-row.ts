import { randomUUID } from "node:crypto";
import type { JsonObject } from "@slotwork/core/common";
import { own, SlotworkError } from "@slotwork/core/common";
import { admitRun, DEFAULT_TOKEN_BUDGET, ENGINE_VERSION } from "@slotwork/core/run";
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

/** Gives an invalid row its values, and starts its run in the name of whoever corrects it. */
export async function correctRow(
  db: Database,
  actor: Actor,
  { id: batchId, line, inputs }: { id: string; line: number; inputs: JsonObject },
): Promise<{ runId: string }> {
  const { teamId, graphId, version, context, ...batch } = await authorizeBatch(db, actor, batchId, "resume");
  if (!batch.settings)
    throw new SlotworkError("conflict", "This batch was stored without its settings. Start a new one for the row.");
  const row = found(await db.prisma.batchRow.findUnique({ where: { batchId_line: { batchId, line } } }), "row");
  const { parameters, start: shared, draft }: BatchSettings = JSON.parse(batch.settings);
  const stored = await loadGraphVersion(db, teamId, graphId, draft ? "draft" : version);
  const graph = draft ? { ...stored, snapshot: draft, document: await loadSnapshot(db, teamId, draft) } : stored;
  const { start, facts, store } = await prepareStart(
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
  if (context === null && start.context !== undefined)
    throw new SlotworkError(
      "conflict",
      `This batch ran in no context, and a run would now be in "${start.context}". Start a new batch for the row.`,
    );
  const setup = JSON.stringify(admitRun({ ...start, recheckStart: true }));
  await store();
  const before: string[] = JSON.parse(row.cells);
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
