import type { Database } from "@slotwork/db/client";

const ENDED = `status IN ('succeeded', 'failed', 'cancelled')`;
const ROWS_AT_ONCE = 1000;

/** Every column that can hold a reference to a file or a snapshot, for the team `$1`. */
const TEXTS_SQL = `
  SELECT draft AS text FROM "Graph" WHERE "teamId" = $1
  UNION ALL SELECT document FROM "Snapshot" WHERE "teamId" = $1
  UNION ALL SELECT setup FROM "Run" WHERE "teamId" = $1
  UNION ALL SELECT event FROM "RunEvent" JOIN "Run" r ON r.id = "runId" WHERE r."teamId" = $1
  UNION ALL SELECT answer FROM "Request" WHERE "teamId" = $1
  UNION ALL SELECT layer FROM "Team" WHERE id = $1
  UNION ALL SELECT layer FROM "Context" WHERE "teamId" = $1
  UNION ALL SELECT settings FROM "Trigger" WHERE "teamId" = $1`;

/** Deletes what ended before a moment, then the files and old drafts that nothing refers to any more. */
export async function deleteOldData(db: Database, before: Date): Promise<void> {
  // A batch goes as a whole, so that no row of it is left unaccounted for.
  await db.pool.query(
    `DELETE FROM "Batch" b WHERE "createdAt" < $1 AND NOT EXISTS (SELECT FROM "Run" WHERE "batchId" = b.id AND NOT (${ENDED} AND "endedAt" < $1))`,
    [before],
  );
  const deleteRuns = `DELETE FROM "Run" WHERE id IN (
    SELECT id FROM "Run" r WHERE ${ENDED} AND "endedAt" < $1 AND NOT EXISTS (SELECT FROM "Batch" WHERE id = r."batchId") LIMIT ${ROWS_AT_ONCE})`;
  for (let deleted = ROWS_AT_ONCE; deleted === ROWS_AT_ONCE; )
    deleted = (await db.pool.query(deleteRuns, [before])).rowCount ?? 0;
  await db.prisma.callLog.deleteMany({ where: { createdAt: { lt: before } } });
  await db.prisma.delivery.deleteMany({ where: { createdAt: { lt: before }, status: { not: "pending" } } });

  for (const { id } of await db.prisma.team.findMany({ select: { id: true } })) {
    await db.pool.query(
      `WITH used AS (SELECT DISTINCT (regexp_matches(text, '"snapshot":"([0-9a-f]{64})"', 'g'))[1] AS id FROM (${TEXTS_SQL}) texts
         UNION SELECT snapshot FROM "GraphVersion" JOIN "Graph" g ON g.id = "graphId" WHERE g."teamId" = $1
         UNION SELECT "draftHash" FROM "Graph" WHERE "teamId" = $1)
       DELETE FROM "Snapshot" s WHERE "teamId" = $1 AND "usedAt" < $2 AND NOT EXISTS (SELECT FROM used WHERE used.id = s.id)`,
      [id, before],
    );
    await db.pool.query(
      `WITH used AS (SELECT DISTINCT (regexp_matches(text, '"id":"([0-9a-f]{64})"', 'g'))[1] AS id FROM (${TEXTS_SQL}) texts)
       DELETE FROM "File" f WHERE "teamId" = $1 AND "createdAt" < $2 AND NOT EXISTS (SELECT FROM used WHERE used.id = f.id)`,
      [id, before],
    );
  }
}
