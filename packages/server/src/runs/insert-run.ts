import { randomUUID } from "node:crypto";
import type { RunSetup, RunSource } from "@slotwork/core/run";
import { ENGINE_VERSION } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import { gathered, query, queryByKeys } from "@slotwork/db/client";
import { enqueueAllSql } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import { idempotencyScope, sameRunOrRefuse } from "./idempotency.ts";

/** A run's row, but for its id and setup. */
export interface RunFacts {
  graphId: string | null;
  title: string;
  version: number | null;
  source: RunSource;
}

const COLUMNS = `id, "teamId", "graphId", title, version, context, status, setup, "engineVersion", "startedBy", "apiKeyId", "idempotencyKey", source`;

/** Stores runs and their jobs in one statement. Gives whether each is new. */
async function insertRows(
  db: Database,
  rows: { id: string; setup: string; idempotencyKey?: string }[],
): Promise<boolean[]> {
  const [stored] = await (rows.some(({ idempotencyKey }) => idempotencyKey) ? query : queryByKeys)<{ ids: string[] }>(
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

const insertTogether = gathered(insertRows, ({ setup }) => setup.length);

/** Stores a new run, unless `once` has an idempotency key that was used before. Its `context` is the one that the caller named. */
export async function insertRun(
  db: Database,
  actor: Actor,
  facts: RunFacts,
  setup: RunSetup,
  once?: { key: string; context: string | undefined },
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
  if (!once) {
    await insertTogether(db, row);
    return { id: row.id };
  }
  const { stored, earlier } = idempotencyScope(actor, once.key, setup.context);
  const isKnown = setup.context !== undefined && (await db.prisma.run.count({ where: earlier })) > 0;
  // It may have to wait for another start with this key, so it shares no statement.
  if (!isKnown && (await insertRows(db, [{ ...row, idempotencyKey: stored }]))[0]) return { id: row.id };
  return sameRunOrRefuse(db, actor, earlier, { graphId: facts.graphId, context: once.context });
}
