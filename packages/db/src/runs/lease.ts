import type { EventOf, FollowUp, RunEvent, RunSetup } from "@slotwork/core/run";
import { assigneeOf } from "@slotwork/core/run";
import type { Database } from "../client/database.ts";
import { query } from "../client/database.ts";
import { notifySql } from "../client/notifications.ts";
import { enqueueSql, followUpSql } from "./queue.ts";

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
  events: RunEvent[];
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

/** Takes the lease, unless the run has ended or is held. */
export async function claimRun(db: Database, runId: string, workerId: string): Promise<ClaimedRun | undefined> {
  const [row] = await query<{ teamId: string; epoch: number; setup: string; batchId: string | null }>(
    db,
    "claim_run",
    `UPDATE "Run" SET holder = $2, epoch = epoch + 1, status = 'running' WHERE id = $1 AND holder IS NULL AND status = 'queued' RETURNING "teamId", epoch, setup, "batchId"`,
    [runId, workerId],
  );
  if (!row) return undefined;
  const setup: RunSetup = JSON.parse(row.setup);
  const claimed: ClaimedRun = {
    lease: { runId, teamId: row.teamId, epoch: row.epoch, followUp: setup.followUp },
    setup,
    batchId: row.batchId,
    events: [],
    answers: { wakeups: 0, events: [] },
  };
  if (row.epoch === 1) return claimed;
  // Read after the claim, not with it: a statement that waited for a lock would miss what its holder committed.
  const [past] = await query<{ wakeups: number; answers: AnswerRow[] | null; events: string[] }>(
    db,
    "read_claimed_run",
    `SELECT r.wakeups, ${ANSWERS_SQL} AS answers, ARRAY(SELECT event FROM "RunEvent" WHERE "runId" = r.id ORDER BY seq) AS events FROM "Run" r WHERE r.id = $1`,
    [runId],
  );
  return past && { ...claimed, events: past.events.map((event) => JSON.parse(event)), answers: answersOf(past) };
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

// The share lock makes a takeover wait for an append that is under way. Skipping conflicts makes it safe to send an
// append again when its reply was lost.
const LEASE_SQL = `lease AS (SELECT id, "teamId" FROM "Run" WHERE id = $1 AND epoch = $2 FOR SHARE)`;
const INSERT_EVENTS_SQL = `events AS (
  INSERT INTO "RunEvent" ("runId", seq, event) SELECT lease.id, $3 + n, event FROM lease, unnest($4::text[]) WITH ORDINALITY AS e(event, n)
  ON CONFLICT DO NOTHING)`;

/** Appends events after `lastSeq`, with a row for each request that they open. False if the lease is lost. */
export async function appendEvents(
  db: Database,
  { runId, epoch, followUp }: Lease,
  lastSeq: number,
  events: readonly RunEvent[],
): Promise<boolean> {
  const values = [runId, epoch, lastSeq, events.map((event) => JSON.stringify(event))];
  const opened = events.filter((event) => event.type === "request.opened");
  if (opened.length === 0)
    return (
      (await query(db, "append_events", `WITH ${LEASE_SQL}, ${INSERT_EVENTS_SQL} SELECT FROM lease`, values)).length > 0
    );
  const rows = await query(
    db,
    "append_requests",
    `WITH ${LEASE_SQL}, ${INSERT_EVENTS_SQL}, requests AS (
       INSERT INTO "Request" ("teamId", "runId", address, body, assignee, "dueAt")
       SELECT lease."teamId", lease.id, address, body, assignee, now() + $8::float * interval '1 minute'
       FROM lease, unnest($5::text[], $6::text[], $7::text[]) AS q(address, body, assignee)
       ON CONFLICT DO NOTHING)
     SELECT ${followUpSql("$9", "lease")} FROM lease`,
    [
      ...values,
      opened.map(({ at }) => at),
      opened.map(({ request }) => JSON.stringify(request)),
      opened.map(({ request }) => assigneeOf(followUp, request)),
      followUp?.deadlineMinutes,
      Boolean(followUp),
    ],
  );
  return rows.length > 0;
}

const ANNOUNCE_SQL = notifySql(`'run:' || lease.id || ' team:' || lease."teamId"`);

/** Appends the run's last event, stores its result, closes its requests and lets go. */
export async function endRun(
  db: Database,
  { runId, epoch, followUp }: Lease,
  lastSeq: number,
  event: EventOf<"run.succeeded" | "run.failed">,
  { tokens, rehearsed }: RunTotals,
): Promise<void> {
  const [status, result] = event.type === "run.succeeded" ? ["succeeded", event.output] : ["failed", event.error];
  await query(
    db,
    "end_run",
    `WITH lease AS (
       UPDATE "Run" SET status = $5, result = $6, tokens = $7, rehearsed = $8, holder = NULL, epoch = epoch + 1, "endedAt" = now()
       WHERE id = $1 AND epoch = $2 RETURNING id, "teamId"),
     ${INSERT_EVENTS_SQL},
     closed AS (UPDATE "Request" SET status = 'withdrawn' WHERE "runId" = (SELECT id FROM lease) AND status = 'open')
     SELECT ${ANNOUNCE_SQL}, ${followUpSql("$9", "lease")} FROM lease`,
    [
      runId,
      epoch,
      lastSeq,
      [JSON.stringify(event)],
      status,
      JSON.stringify(result),
      tokens,
      rehearsed,
      Boolean(followUp),
    ],
  );
}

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
    SELECT (${enqueueSql("lease.id", 'lease."teamId"')}).id, ${notifySql("'wake:' || lease.id")} FROM lease`;
  return (await query(db, name, sql, values)).length;
}

export async function handBackRun(db: Database, { runId, epoch }: Lease): Promise<void> {
  await requeueRuns(db, "hand_back_run", "id = $1 AND epoch = $2", [runId, epoch]);
}
