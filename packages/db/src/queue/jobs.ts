import type { Database, Transaction } from "../client/database.ts";
import { query } from "../client/database.ts";

/** Each kind of job, with its payload. `deferrals` counts how often in a row a worker had no room for it. */
export interface Jobs {
  advance_run: { runId: string; teamId: string };
  /** Tells people and endpoints that a run waits or has ended. */
  follow_up: { runId: string; teamId: string; deferrals?: number };
  probe_connection: { id: string; teamId: string; deferrals?: number };
  /** `triesBefore` counts the tries of earlier jobs for the same delivery. */
  deliver: { id: string; teamId: string; deferrals?: number; triesBefore?: number };
  /** What a page waits for, and only a worker may call out to do. */
  errand: { id: string; teamId: string; sealed: string; deferrals?: number };
  /** Does for cancelled runs what their workers would have done at their end. */
  close_cancelled: { runIds: string[]; teamId: string };
  /** Sealed, since a mail can hold a link that signs someone in. */
  send_mail: { sealed: string; invitationId?: string };
}

const LOWEST_PRIORITY = 50;
/** A batch's rows come after every run that someone may be watching. */
export const BATCH_PRIORITY = LOWEST_PRIORITY + 1;

/**
 * SQL that queues every run of a relation with `id` and `teamId`. The more runs a team has in the queue, the later its
 * next one is taken, so one team's flood does not hold up another's first run. `delayMs` is SQL too, and with it
 * the relation needs `epoch`: a delayed job replaces one of the same epoch, and no other, since a job can be lost if it
 * replaces one that is just being taken.
 */
export function enqueueAllSql(
  runs: string,
  { priority, delayMs }: { priority?: number; delayMs?: string } = {},
): string {
  const backlog = `(SELECT count(*) FROM (SELECT FROM "Run" q WHERE q."teamId" = due."teamId" AND q.status = 'queued' ORDER BY q."createdAt" DESC LIMIT ${LOWEST_PRIORITY}) backlog)`;
  const place = `least(${LOWEST_PRIORITY}, ${backlog} + row_number() OVER (PARTITION BY due."teamId") - 1)`;
  const runAt = delayMs ? `now() + ${delayMs} * interval '1 ms'` : "NULL";
  const key = delayMs ? `due.id || ' ' || due.epoch` : "NULL";
  const job = `ROW('advance_run', json_build_object('runId', due.id, 'teamId', due."teamId"), NULL, ${runAt}, NULL, ${key}, ${priority ?? place}, NULL)::graphile_worker.job_spec`;
  return `(SELECT count(*) FROM graphile_worker.add_jobs(ARRAY(SELECT ${job} FROM ${runs} due)))`;
}

/** SQL that queues a follow-up if a condition holds, for the run in a relation with `id` and `teamId`. */
export function followUpSql(condition: string, run: string): string {
  return `CASE WHEN ${condition} THEN (graphile_worker.add_job('follow_up', json_build_object('runId', ${run}.id, 'teamId', ${run}."teamId"))).id END AS "followUp"`;
}

export async function addJob<Task extends keyof Jobs>(
  client: Transaction,
  task: Task,
  payload: Jobs[Task],
  attempts: number,
): Promise<void> {
  await client.$executeRaw`SELECT graphile_worker.add_job(${task}, ${JSON.stringify(payload)}::json, max_attempts := ${attempts}::int, priority := -1)`;
}

/** Queues a job for later. A run then comes after all that people may be watching, and any other job after all runs. */
export async function deferJob<Task extends keyof Jobs>(
  db: Database,
  task: Task,
  payload: Jobs[Task],
  delayMs: number,
): Promise<void> {
  await query(
    db,
    "defer_job",
    `SELECT graphile_worker.add_job($1, $2::json, run_at := now() + $3 * interval '1 ms', priority := $4::int)`,
    [task, JSON.stringify(payload), delayMs, task === "advance_run" ? LOWEST_PRIORITY : BATCH_PRIORITY + 1],
  );
}
