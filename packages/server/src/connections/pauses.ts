import type { Database } from "@slotwork/db/client";
import { notifySql, query } from "@slotwork/db/client";

/** Notes that a connection is not to be called before a time, and tells every worker. */
export async function pauseConnection(db: Database, teamId: string, id: string, until: Date): Promise<void> {
  await query(
    db,
    "pause_connection",
    `WITH paused AS (
       UPDATE "Connection" SET "pausedUntil" = $3
       WHERE "teamId" = $1 AND id = $2 AND ("pausedUntil" >= $3) IS NOT TRUE RETURNING "teamId")
     SELECT ${notifySql(`'pauses:all team:' || "teamId"`)} FROM paused`,
    [teamId, id, until],
  );
}

/** When each paused connection may be called again, by its id. */
export async function listPauses(db: Database): Promise<Map<string, number>> {
  const rows = await query<{ id: string; pausedUntil: Date }>(
    db,
    "list_pauses",
    `SELECT id, "pausedUntil" FROM "Connection" WHERE "pausedUntil" > now()`,
    [],
  );
  return new Map(rows.map(({ id, pausedUntil }) => [id, pausedUntil.getTime()]));
}
