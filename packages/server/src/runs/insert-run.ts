import { randomUUID } from "node:crypto";
import { SlotworkError } from "@slotwork/core/common";
import type { RunSetup } from "@slotwork/core/run";
import { ENGINE_VERSION } from "@slotwork/core/run";
import type { Database, Run } from "@slotwork/db/client";
import { gathered, query } from "@slotwork/db/client";
import { enqueueAllSql } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import { visibleRuns } from "../access/run-access.ts";
import { sha256 } from "../common/tokens.ts";

/** A run's row, but for its id and setup. */
export interface RunFacts {
  graphId: string | null;
  title: string;
  version: number | null;
}

const COLUMNS = `id, "teamId", "graphId", title, version, context, status, setup, "engineVersion", "startedBy", "apiKeyId", "idempotencyKey"`;

/** Stores runs and their jobs in one statement. Gives whether each is new. */
async function insertRows(db: Database, rows: { id: string; idempotencyKey?: string }[]): Promise<boolean[]> {
  const [stored] = await query<{ ids: string[] }>(
    db,
    "start_runs",
    `WITH run AS (
      INSERT INTO "Run" (${COLUMNS}) SELECT ${COLUMNS} FROM json_populate_recordset(NULL::"Run", $1)
      ON CONFLICT ("teamId", "idempotencyKey") DO NOTHING RETURNING id, "teamId")
    SELECT ARRAY(SELECT id::text FROM run) AS ids, ${enqueueAllSql("run")} AS jobs`,
    [JSON.stringify(rows)],
  );
  return rows.map(({ id }) => stored?.ids.includes(id) ?? false);
}

const insertTogether = gathered(insertRows);

function sameStartOrRefuse(
  earlier: Pick<Run, "id" | "graphId" | "context">,
  facts: RunFacts,
  setup: RunSetup,
): { id: string } {
  if (earlier.graphId !== facts.graphId)
    throw new SlotworkError("conflict", "This idempotency key was used to start another graph.");
  // A trigger's context can be edited between two deliveries of one event, which is still to start one run.
  if (earlier.context !== (setup.context ?? null) && !setup.unattended)
    throw new SlotworkError("conflict", "This idempotency key was used to start the graph in another context.");
  return { id: earlier.id };
}

/** Stores a new run. An idempotency key that was used before, on a run that the actor can see, gives that run instead. */
export async function insertRun(
  db: Database,
  actor: Actor,
  facts: RunFacts,
  setup: RunSetup,
  idempotencyKey?: string,
): Promise<{ id: string }> {
  const { teamId, email: startedBy, apiKeyId } = actor;
  const row = {
    ...facts,
    id: randomUUID(),
    teamId,
    context: setup.context,
    status: "queued",
    setup: JSON.stringify(setup),
    engineVersion: ENGINE_VERSION,
    startedBy,
    apiKeyId,
  };
  if (idempotencyKey === undefined) {
    await insertTogether(db, row);
    return { id: row.id };
  }

  const visible = visibleRuns(actor);
  const teamKey = sha256(idempotencyKey);
  // Someone who sees only their own runs has keys of their own. Release 0.1.0 stored those among the team's.
  const ownKey = visible.apiKeyId && sha256(`key ${visible.apiKeyId} ${idempotencyKey}`);
  const where = { ...visible, idempotencyKey: { in: ownKey ? [ownKey, teamKey] : [teamKey] } };
  const isKnown = ownKey && (await db.prisma.run.count({ where })) > 0;
  // It may have to wait for another start with this key, so it shares no statement.
  if (!isKnown && (await insertRows(db, [{ ...row, idempotencyKey: ownKey ?? teamKey }]))[0]) return { id: row.id };
  const earlier = await db.prisma.run.findFirstOrThrow({ where, select: { id: true, graphId: true, context: true } });
  return sameStartOrRefuse(earlier, facts, setup);
}
