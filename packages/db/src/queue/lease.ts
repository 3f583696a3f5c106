import type { EventOf, FollowUp, RunSetup } from "@slotwork/core/run";
import { ENGINE_VERSION } from "@slotwork/core/run";
import type { Run } from "@slotwork/db/client";
import type { Database, Transaction } from "../client/database.ts";
import { query, queryByKeys } from "../client/database.ts";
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

/** Why a queued run is not being advanced: a connection that it needs has asked for a pause. */
export interface RunPause {
  connection: string;
  until: string;
  /** How many times in a row this run's calls were turned away. */
  refusals: number;
}

export interface ClaimedRun {
  lease: Lease;
  setup: RunSetup;
  batchId: string | null;
  apiKeyId: string | null;
  isDraft: boolean;
  takeovers: number;
  probationMs: number;
  pause: RunPause | undefined;
}

export const MOST_TOKENS = 2 ** 31 - 1;

/** Events can hold any number that a provider once reported, and a run must be able to end whatever they add up to. */
export function storableTokens(tokens: number): number {
  return Math.min(MOST_TOKENS, Math.max(0, Math.ceil(tokens) || 0));
}

/** From this many takeovers on, or this size, a worker looks at a run before it decides to take it. */
export const SUSPECT_TAKEOVERS = 2;
const LARGE_BYTES = 65_536;

interface Claim {
  runId: string;
  workerId: string;
}

type ClaimedRow = Pick<
  Run,
  "teamId" | "epoch" | "setup" | "batchId" | "apiKeyId" | "version" | "takeovers" | "probationMs" | "pause"
> & {
  n: number;
};

const FREE_SQL = `holder IS NULL AND status = 'queued' AND "engineVersion" <= $3`;
const BYTES_SQL = `greatest(octet_length(setup), "neededBytes")`;
const ORDINARY_SQL = `takeovers < ${SUSPECT_TAKEOVERS} AND ${BYTES_SQL} < ${LARGE_BYTES}`;

async function claim(db: Database, claims: Claim[], which: "ordinary" | "any"): Promise<(ClaimedRun | undefined)[]> {
  // Of two claims on one run, the update takes one. A shared statement waits for no lock.
  const [condition, whenLocked] = which === "any" ? [FREE_SQL, ""] : [`${FREE_SQL} AND ${ORDINARY_SQL}`, "SKIP LOCKED"];
  const rows = await (whenLocked ? queryByKeys : query)<ClaimedRow>(
    db,
    `claim ${which}`,
    `UPDATE "Run" r SET holder = c.holder, epoch = epoch + 1, status = 'running', "engineVersion" = $3, "claimedAt" = now()
    FROM unnest($1::uuid[], $2::text[]) WITH ORDINALITY AS c(id, holder, n),
      LATERAL (SELECT FROM "Run" WHERE id = c.id AND (${condition}) IS TRUE FOR NO KEY UPDATE ${whenLocked}) free
    WHERE r.id = ANY($1) AND r.id = c.id
    RETURNING c.n::int, r."teamId", r.epoch, r.setup, r."batchId", r."apiKeyId", r.version, r.takeovers, r."probationMs", r.pause`,
    [claims.map(({ runId }) => runId), claims.map(({ workerId }) => workerId), ENGINE_VERSION],
  );
  return claims.map(({ runId }, index) => {
    const row = rows.find(({ n }) => n === index + 1);
    if (!row) return undefined;
    const { teamId, epoch, batchId, apiKeyId, takeovers, probationMs, pause } = row;
    const setup: RunSetup = JSON.parse(row.setup);
    const lease = { runId, teamId, epoch, followUp: setup.followUp };
    return {
      lease,
      setup,
      batchId,
      apiKeyId,
      isDraft: row.version === null,
      takeovers,
      probationMs,
      pause: pause ? JSON.parse(pause) : undefined,
    };
  });
}

/** Takes the lease of a queued run, unless something about it calls for a look first, or it is locked just now. */
export const claimOrdinaryRun = gathered((db, claims: Claim[]) => claim(db, claims, "ordinary"));

/** Takes the lease, unless the run is no longer queued. */
export async function claimRun(db: Database, wanted: Claim): Promise<ClaimedRun | undefined> {
  return (await claim(db, [wanted], "any"))[0];
}

export interface QueuedRun {
  engineVersion: number;
  takeovers: number;
  /** The memory that it is known to need. */
  bytes: number;
}

export async function peekQueuedRun(db: Database, runId: string): Promise<QueuedRun | undefined> {
  const [row] = await query<QueuedRun>(
    db,
    "peek_run",
    `SELECT "engineVersion", takeovers, ${BYTES_SQL} AS bytes FROM "Run" WHERE id = $1 AND (status = 'queued') IS TRUE`,
    [runId],
  );
  return row;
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
