import type { Database } from "@slotwork/db/client";
import { query } from "@slotwork/db/client";
import { BATCH_PRIORITY, enqueueAllSql } from "@slotwork/db/queue";

/** Queues the next rows until as many are under way as the batch allows. A row that waits does not count. */
export async function releaseRows(db: Database, batchId: string): Promise<void> {
  await db.prisma.$transaction(async (client) => {
    // Locked in a statement of its own, so that the count below sees what the last holder of the lock released.
    await client.$executeRaw`SELECT FROM "Batch" WHERE id = ${batchId} FOR NO KEY UPDATE`;
    await client.$executeRawUnsafe(
      `WITH next AS (
         SELECT id FROM "Run" WHERE "batchId" = $1 AND status = 'held' ORDER BY "createdAt"
         LIMIT greatest(0, (SELECT concurrency FROM "Batch" WHERE id = $1)
           - (SELECT count(*) FROM "Run" WHERE "batchId" = $1 AND status IN ('queued', 'running')))
         FOR NO KEY UPDATE SKIP LOCKED),
       run AS (UPDATE "Run" SET status = 'queued' WHERE id IN (SELECT id FROM next) RETURNING id, "teamId")
       SELECT ${enqueueAllSql("run", { priority: BATCH_PRIORITY })} FROM run LIMIT 1`,
      batchId,
    );
  });
}

/** Keeps batches moving whatever became of the worker that should have released their next rows. */
export async function releaseAllRows(db: Database): Promise<void> {
  const batches = await query<{ id: string }>(
    db,
    "unfinished_batches",
    `SELECT id FROM "Batch" b WHERE (SELECT true FROM "Run" WHERE "batchId" = b.id AND status = 'held' LIMIT 1)`,
    [],
  );
  for (const { id } of batches) await releaseRows(db, id);
}
