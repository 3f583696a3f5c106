import type { Database } from "../client/database.ts";
import { query } from "../client/database.ts";
import { notifySql } from "../client/notifications.ts";
import { HEARTBEAT_MS } from "./heartbeat.ts";
import { enqueueAllSql } from "./jobs.ts";
import { handBackRun } from "./lease.ts";

/** A worker that has been silent for this long counts as dead. */
export const SILENCE_MS = 8000;

/** After this many takeovers in a row, the run fails. In the last of them it ran apart from other such runs. */
export const MOST_TAKEOVERS = 4;
const LONGEST_PROBATION_MS = 600_000;

const ALIVE_SQL = `"heartbeatAt" > now() - interval '${SILENCE_MS} ms'`;

/** Frees the jobs of the Graphile Worker pools in `$1`. */
export const UNLOCK_JOBS_SQL = "SELECT graphile_worker.force_unlock_workers($1::text[])";

export async function hasLiveWorker(db: Database, workerId?: string): Promise<boolean> {
  return (
    (
      await query(db, "live_worker", `SELECT FROM "Worker" WHERE ${ALIVE_SQL} AND id = coalesce($1, id) LIMIT 1`, [
        workerId,
      ])
    ).length > 0
  );
}

export async function retireWorker(db: Database, workerId: string): Promise<void> {
  await db.prisma.worker.deleteMany({ where: { id: workerId } });
}

/** Frees the jobs and runs of dead workers. Graphile Worker alone would keep their jobs locked for four hours. */
export async function takeOverFromDeadWorkers(db: Database): Promise<number> {
  await query(db, "bury_workers", `DELETE FROM "Worker" WHERE NOT ${ALIVE_SQL}`, []);
  // Found by their locks, since a worker can take jobs before its first heartbeat, and die.
  const gone = await query<{ poolId: string }>(
    db,
    "gone_pools",
    `SELECT locked_by AS "poolId" FROM graphile_worker.jobs
     WHERE locked_by IS NOT NULL AND NOT EXISTS (SELECT FROM "Worker" WHERE "poolId" = locked_by)
     GROUP BY locked_by HAVING max(locked_at) < now() - interval '${HEARTBEAT_MS * 2} ms'`,
    [],
  );
  if (gone.length > 0) await query(db, "unlock_jobs", UNLOCK_JOBS_SQL, [gone.map(({ poolId }) => poolId)]);
  const survivedMs = `extract(epoch FROM now() - coalesce("claimedAt", now())) * 1000 - ${SILENCE_MS}`;
  const orphans = await query(
    db,
    "requeue_orphans",
    `WITH lease AS (
       UPDATE "Run" SET status = 'queued', holder = NULL, epoch = epoch + 1, takeovers = takeovers + 1,
         "probationMs" = least(${LONGEST_PROBATION_MS}, greatest(0, ${survivedMs}) + ${HEARTBEAT_MS})
       WHERE holder IS NOT NULL AND holder NOT IN (SELECT id FROM "Worker") RETURNING id, "teamId")
     SELECT ${enqueueAllSql("lease")}, ${notifySql("'wake:' || lease.id")} FROM lease`,
    [],
  );
  return orphans.length;
}

/** Frees runs that are recorded as this worker's though it is not working on them, as when a claim's reply was lost. */
export async function releaseForgottenRuns(
  db: Database,
  workerId: string,
  isActive: (runId: string) => boolean,
): Promise<void> {
  const recorded = await query<{ id: string; epoch: number; teamId: string }>(
    db,
    "held_runs",
    `SELECT id, epoch, "teamId" FROM "Run" WHERE holder = $1`,
    [workerId],
  );
  for (const { id, epoch, teamId } of recorded) if (!isActive(id)) await handBackRun(db, { runId: id, teamId, epoch });
}

export async function queueDepth(db: Database): Promise<number> {
  const [row] = await query<{ depth: number }>(
    db,
    "queue_depth",
    `SELECT count(*)::int AS depth FROM graphile_worker.jobs WHERE locked_at IS NULL AND run_at <= now() AND attempts < max_attempts`,
    [],
  );
  return row?.depth ?? 0;
}

/** Whether this worker is to do a chore now. In each interval, only the first to ask is. */
export async function claimChore(db: Database, name: string, intervalMs: number): Promise<boolean> {
  const rows = await query(
    db,
    "claim_chore",
    `INSERT INTO "Chore" VALUES ($1, now()) ON CONFLICT (name) DO UPDATE SET "beganAt" = now()
     WHERE "Chore"."beganAt" <= now() - $2 * interval '1 ms' RETURNING name`,
    [name, intervalMs],
  );
  return rows.length > 0;
}
