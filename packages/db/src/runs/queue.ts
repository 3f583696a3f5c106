import type { Database } from "../client/database.ts";
import { query } from "../client/database.ts";

export const ADVANCE_TASK = "advance_run";

const LOWEST_PRIORITY = 50;

/**
 * SQL that queues a run, given expressions for its id and its team's. The more runs a team has in the queue, the
 * later its next one is taken, so one team's flood does not hold up another's first run.
 */
export function enqueueSql(runId: string, teamId: string): string {
  const backlog = `(SELECT count(*)::int FROM (SELECT FROM "Run" q WHERE q."teamId" = ${teamId} AND q.status = 'queued' LIMIT ${LOWEST_PRIORITY}) backlog)`;
  return `graphile_worker.add_job('${ADVANCE_TASK}', json_build_object('runId', ${runId}, 'teamId', ${teamId}), priority := ${backlog})`;
}

export async function enqueueLater(db: Database, runId: string, teamId: string, delayMs: number): Promise<void> {
  await query(
    db,
    "enqueue_later",
    `SELECT graphile_worker.add_job('${ADVANCE_TASK}', json_build_object('runId', $1::text, 'teamId', $2::text), run_at := now() + $3 * interval '1 ms', priority := ${LOWEST_PRIORITY})`,
    [runId, teamId, delayMs],
  );
}
