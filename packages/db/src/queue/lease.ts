import type { EventOf, FollowUp } from "@slotwork/core/run";
import type { Database, Transaction } from "../client/database.ts";
import { query, queryByKeys } from "../client/database.ts";
import { notifySql } from "../client/notifications.ts";
import { enqueueAllSql } from "./jobs.ts";
import { storableTokens } from "./spends.ts";

/** The right to append to one run. Every write names the epoch, so a holder that was replaced writes nothing. */
export interface Lease {
  runId: string;
  teamId: string;
  epoch: number;
  followUp?: FollowUp;
}

export interface RunTotals {
  tokens: number;
  rehearsed: boolean;
}

export interface Answers {
  /** The run's count of answers when these were read. */
  wakeups: number;
  events: EventOf<"request.answered">[];
}

/** Why a queued run is not being advanced: a connection that it needs has asked for a pause. */
export interface RunPause {
  connection: string;
  until: string;
  /** How many times in a row this run's calls were turned away. */
  refusals: number;
}

/** The answers that came after the run's count was `known`. Nothing if the lease is lost. */
export async function readAnswers(db: Database, { runId, epoch }: Lease, known: number): Promise<Answers | undefined> {
  // Engine 1 did not number its answers.
  const [row] = await queryByKeys<{ wakeups: number; answers: [at: string, answer: string, by: string][] | null }>(
    db,
    "read_answers",
    `SELECT r.wakeups, (SELECT json_agg(json_build_array(address, answer, "answeredBy") ORDER BY wakeup) FROM "Request"
        WHERE "runId" = r.id AND (status = 'answered' AND coalesce(wakeup, r.wakeups) > $3) IS TRUE) AS answers
     FROM "Run" r WHERE r.id = $1 AND r.epoch = $2`,
    [runId, epoch, known],
  );
  if (!row) return undefined;
  const events = (row.answers ?? []).map(
    ([at, answer, by]): EventOf<"request.answered"> => ({
      type: "request.answered",
      at,
      answer: JSON.parse(answer),
      by,
    }),
  );
  return { wakeups: row.wakeups, events };
}

export async function lastSeqOf(db: Database, runId: string): Promise<number> {
  const sql = `SELECT coalesce(max(seq), 0) AS seq FROM "RunEvent" WHERE "runId" = $1`;
  return (await query<{ seq: number }>(db, "last_seq", sql, [runId]))[0]?.seq ?? 0;
}

export const ANNOUNCE_SQL = notifySql(`'run:' || lease.id || ' team:' || lease."teamId"`);

/** Lets go of a run that waits for people. False if an answer has come since `wakeups` was read, or the lease is lost. */
export async function parkRun(
  db: Database,
  { runId, epoch }: Lease,
  wakeups: number,
  { tokens, rehearsed }: RunTotals,
): Promise<boolean> {
  const rows = await query(
    db,
    "park_run",
    `WITH lease AS (
       UPDATE "Run" SET status = 'waiting', holder = NULL, epoch = epoch + 1, tokens = $4, rehearsed = $5, takeovers = 0,
         pause = NULL WHERE id = $1 AND epoch = $2 AND wakeups = $3 RETURNING id, "teamId")
     SELECT ${ANNOUNCE_SQL} FROM lease`,
    [runId, epoch, wakeups, storableTokens(tokens), rehearsed],
  );
  return rows.length > 0;
}

/** A paused run is looked at again this often, in case it missed `wakePausedRuns`. */
const LONGEST_DELAY_MS = 60_000;

interface HandBack {
  /** The run is not taken before this is over, unless an answer has come since `wakeups`. */
  pause?: RunPause;
  wakeups?: number;
  neededBytes?: number;
}

/** Puts a run back in the queue. */
export async function handBackRun(
  db: Database,
  { runId, epoch }: Lease,
  { pause, wakeups = 0, neededBytes }: HandBack = {},
): Promise<void> {
  const delayMs = pause && Math.min(LONGEST_DELAY_MS, Date.parse(pause.until) - Date.now());
  await query(
    db,
    "hand_back_run",
    `WITH lease AS (
       UPDATE "Run" SET status = 'queued', holder = NULL, epoch = epoch + 1, takeovers = 0, pause = $3,
         "neededBytes" = coalesce($6, "neededBytes")
       WHERE id = $1 AND epoch = $2 RETURNING id, "teamId", epoch, wakeups)
     SELECT ${enqueueAllSql("lease", { delayMs: "CASE WHEN due.wakeups = $5 THEN $4::float END" })}, ${ANNOUNCE_SQL} FROM lease`,
    [runId, epoch, pause && JSON.stringify(pause), delayMs, wakeups, neededBytes],
  );
}

/** Time for every worker to hear that a pause was lifted. */
const WAKE_DELAY_MS = 1000;

/** Has a team's paused runs look again at what they wait for. */
export async function wakePausedRuns(client: Transaction, teamId: string): Promise<void> {
  await client.$executeRawUnsafe(
    `WITH paused AS (SELECT id, "teamId", epoch FROM "Run" WHERE "teamId" = $1 AND status = 'queued' AND pause IS NOT NULL)
     SELECT ${enqueueAllSql("paused", { delayMs: String(WAKE_DELAY_MS) })}`,
    teamId,
  );
}

/** The run has gone on for longer than the last worker that died with it, so it was not the cause. */
export async function clearTakeovers(db: Database, { runId, epoch }: Lease): Promise<void> {
  await query(db, "clear_takeovers", `UPDATE "Run" SET takeovers = 0 WHERE id = $1 AND epoch = $2`, [runId, epoch]);
}
