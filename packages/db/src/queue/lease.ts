import type { EventOf, FollowUp, RunSetup } from "@slotwork/core/run";
import { ENGINE_VERSION } from "@slotwork/core/run";
import type { Database } from "../client/database.ts";
import { query } from "../client/database.ts";
import { gathered } from "../client/gather.ts";
import { notifySql } from "../client/notifications.ts";
import { enqueueAllSql } from "./jobs.ts";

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

export interface ClaimedRun {
  lease: Lease;
  setup: RunSetup;
  /** The events as they are stored, in order. They are read by the engine, which can fail the run if they are damaged. */
  events: string[];
  lastSeq: number;
  answers: Answers;
  batchId: string | null;
}

const ANSWERS_SQL = `(SELECT json_agg(json_build_array(address, answer, "answeredBy")) FROM "Request" WHERE "runId" = r.id AND status = 'answered')`;
type AnswerRow = [address: string, answer: string, by: string];

function answersOf(row: { wakeups: number; answers: AnswerRow[] | null }): Answers {
  return {
    wakeups: row.wakeups,
    events: (row.answers ?? []).map(([at, answer, by]) => ({
      type: "request.answered",
      at,
      answer: JSON.parse(answer),
      by,
    })),
  };
}

interface Claim {
  runId: string;
  workerId: string;
}

type ClaimedRow = { n: number; teamId: string; epoch: number; setup: string; batchId: string | null };

async function claim(
  db: Database,
  claims: Claim[],
  whenLocked: "" | "SKIP LOCKED",
): Promise<(ClaimedRow | undefined)[]> {
  // Of two claims on one run, the update takes one.
  const rows = await query<ClaimedRow>(
    db,
    `claim ${whenLocked}`,
    `UPDATE "Run" r SET holder = c.holder, epoch = epoch + 1, status = 'running'
    FROM unnest($1::uuid[], $2::text[]) WITH ORDINALITY AS c(id, holder, n),
      LATERAL (SELECT FROM "Run" WHERE id = c.id AND (holder IS NULL AND status = 'queued' AND "engineVersion" <= $3) IS TRUE
        FOR NO KEY UPDATE ${whenLocked}) free
    WHERE r.id = ANY($1) AND r.id = c.id RETURNING c.n::int, r."teamId", r.epoch, r.setup, r."batchId"`,
    [claims.map(({ runId }) => runId), claims.map(({ workerId }) => workerId), ENGINE_VERSION],
  );
  return claims.map((_claim, index) => rows.find(({ n }) => n === index + 1));
}

const claimTogether = gathered((db, claims: Claim[]) => claim(db, claims, "SKIP LOCKED"));

/** Takes the lease, unless the run is not queued, another worker has it, or it needs a newer engine. */
export async function claimRun(db: Database, runId: string, workerId: string): Promise<ClaimedRun | undefined> {
  const row = (await claimTogether(db, { runId, workerId })) ?? (await claim(db, [{ runId, workerId }], ""))[0];
  if (!row) return undefined;
  const setup: RunSetup = JSON.parse(row.setup);
  const claimed: ClaimedRun = {
    lease: { runId, teamId: row.teamId, epoch: row.epoch, followUp: setup.followUp },
    setup,
    batchId: row.batchId,
    events: [],
    lastSeq: 0,
    answers: { wakeups: 0, events: [] },
  };
  if (row.epoch === 1) return claimed;
  // Read after the claim, not with it: a statement that waited for a lock would miss what its holder committed.
  const [past] = await query<{ wakeups: number; answers: AnswerRow[] | null; events: string[]; lastSeq: number }>(
    db,
    "read_claimed_run",
    `SELECT r.wakeups, ${ANSWERS_SQL} AS answers, ARRAY(SELECT event FROM "RunEvent" WHERE "runId" = r.id ORDER BY seq) AS events,
      (SELECT coalesce(max(seq), 0) FROM "RunEvent" WHERE "runId" = r.id) AS "lastSeq" FROM "Run" r WHERE r.id = $1`,
    [runId],
  );
  return past && { ...claimed, events: past.events, lastSeq: past.lastSeq, answers: answersOf(past) };
}

/** Nothing if the lease is lost. */
export async function readAnswers(db: Database, { runId, epoch }: Lease): Promise<Answers | undefined> {
  const [row] = await query<{ wakeups: number; answers: AnswerRow[] | null }>(
    db,
    "read_answers",
    `SELECT r.wakeups, ${ANSWERS_SQL} AS answers FROM "Run" r WHERE r.id = $1 AND r.epoch = $2`,
    [runId, epoch],
  );
  return row && answersOf(row);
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
       UPDATE "Run" SET status = 'waiting', holder = NULL, epoch = epoch + 1, tokens = $4, rehearsed = $5 WHERE id = $1 AND epoch = $2 AND wakeups = $3 RETURNING id, "teamId")
     SELECT ${ANNOUNCE_SQL} FROM lease`,
    [runId, epoch, wakeups, tokens, rehearsed],
  );
  return rows.length > 0;
}

/** Puts the runs that match a condition back in the queue, and fences whoever held them. */
export async function requeueRuns(db: Database, name: string, condition: string, values: unknown[]): Promise<number> {
  const sql = `WITH lease AS (UPDATE "Run" SET status = 'queued', holder = NULL, epoch = epoch + 1 WHERE ${condition} RETURNING id, "teamId")
    SELECT ${enqueueAllSql("lease")}, ${notifySql("'wake:' || lease.id")} FROM lease`;
  return (await query(db, name, sql, values)).length;
}

export async function handBackRun(db: Database, { runId, epoch }: Lease): Promise<void> {
  await requeueRuns(db, "hand_back_run", "id = $1 AND epoch = $2", [runId, epoch]);
}

/** The engine version of a queued run, if it is newer than this worker's. */
export async function newerEngineOf(db: Database, runId: string): Promise<number | undefined> {
  const [row] = await query<{ engineVersion: number }>(
    db,
    "newer_engine",
    `SELECT "engineVersion" FROM "Run" WHERE id = $1 AND (status = 'queued' AND "engineVersion" > $2) IS TRUE`,
    [runId, ENGINE_VERSION],
  );
  return row?.engineVersion;
}
