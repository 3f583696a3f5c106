import { randomUUID } from "node:crypto";
import { SlotworkError } from "@slotwork/core/common";
import type { RunSetup } from "@slotwork/core/run";
import { ENGINE_VERSION } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import { gathered, query } from "@slotwork/db/client";
import { enqueueAllSql } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import { sha256 } from "../common/tokens.ts";

/** A run's row, but for its id and setup. */
export interface RunFacts {
  graphId: string | null;
  title: string;
  version: number | null;
}

const COLUMNS = `id, "teamId", "graphId", title, version, context, status, setup, "engineVersion", "startedBy", "apiKeyId", "idempotencyKey"`;

/** Stores runs and their jobs in one statement. Gives whether each is new. */
async function insertRows(db: Database, rows: { id: string }[]): Promise<boolean[]> {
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

/** A key that was used before gives the run that it started then. */
export async function insertRun(
  db: Database,
  actor: Actor,
  facts: RunFacts,
  setup: RunSetup,
  idempotencyKey?: string,
): Promise<{ id: string }> {
  const { teamId, email: startedBy, apiKeyId } = actor;
  const key = idempotencyKey === undefined ? undefined : sha256(idempotencyKey);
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
    idempotencyKey: key,
  };
  // A run with a key may have to wait for another with that key, so it shares no statement.
  if (key ? (await insertRows(db, [row]))[0] : await insertTogether(db, row)) return { id: row.id };
  const earlier = await db.prisma.run.findFirstOrThrow({
    where: { teamId, idempotencyKey: key },
    select: { id: true, graphId: true },
  });
  if (earlier.graphId !== facts.graphId)
    throw new SlotworkError("conflict", "This idempotency key was used to start another graph.");
  return { id: earlier.id };
}
