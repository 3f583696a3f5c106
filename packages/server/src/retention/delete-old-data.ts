import type { Database } from "@slotwork/db/client";
import { deleteUnmentioned, noteMentions } from "./mentions.ts";

const ENDED = `status IN ('succeeded', 'failed', 'cancelled')`;
const ROWS_AT_ONCE = 1000;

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
  await db.prisma.caseReport.deleteMany({ where: { createdAt: { lt: before } } });
  await db.prisma.callLog.deleteMany({ where: { createdAt: { lt: before } } });
  await db.prisma.arrival.deleteMany({ where: { createdAt: { lt: before } } });
  await db.prisma.delivery.deleteMany({ where: { createdAt: { lt: before }, status: { not: "pending" } } });

  await noteMentions(db);
  for (const { id } of await db.prisma.team.findMany({ select: { id: true } })) await deleteUnmentioned(db, id, before);
}
