import type { EventOf, RunStatus } from "@slotwork/core/run";
import { assigneeOf, neededGrantOf } from "@slotwork/core/run";
import type { Database } from "../client/database.ts";
import { query, queryByKeys } from "../client/database.ts";
import { gathered } from "../client/gather.ts";
import { teamRevisionSql } from "../client/team-revision.ts";
import type { EncodedEvent } from "./event-log.ts";
import { followUpSql } from "./jobs.ts";
import type { Lease, RunTotals } from "./lease.ts";
import { ANNOUNCE_SQL } from "./lease.ts";
import type { Spend } from "./spends.ts";
import { spendsSql, storableTokens } from "./spends.ts";

/** Events that follow `lastSeq`. With `ending`, the last of them ends the run, which is let go. */
interface Append {
  lease: Lease;
  lastSeq: number;
  events: readonly EncodedEvent[];
  spends?: readonly Spend[];
  ending?: RunTotals & { status: RunStatus; result: string };
}

/** An append that went through, with the revision that the team's configuration had just then. */
export interface Appended {
  teamRevision: number;
}

const REVISION_SQL = teamRevisionSql("lease");

// The lock makes a takeover wait for an append that is under way. Skipping conflicts makes it safe to send an append
// again when its reply was lost. Each run is looked up by itself, which keeps the plan on the primary key.
function appendSql(whenLocked: "" | "SKIP LOCKED"): string {
  return `WITH lease AS (
      SELECT a.*, r."teamId" FROM unnest($1::uuid[], $2::int[], $3::text[], $4::text[], $5::int[], $6::bool[], $7::bool[])
        WITH ORDINALITY AS a(id, epoch, status, result, tokens, rehearsed, follows, n),
      LATERAL (SELECT "teamId" FROM "Run" WHERE id = a.id AND epoch = a.epoch FOR NO KEY UPDATE ${whenLocked}) r),
    events AS (
      INSERT INTO "RunEvent" ("runId", seq, event, refs)
      SELECT lease.id, e.seq, e.event, e.refs FROM unnest($8::int[], $9::int[], $10::text[], $11::text[]) AS e(n, seq, event, refs)
      JOIN lease USING (n)
      ON CONFLICT DO NOTHING RETURNING "runId", seq)`;
}

const END_SQL = `, ended AS (
      UPDATE "Run" r SET status = l.status, result = l.result, tokens = greatest(r.tokens, l.tokens),
        rehearsed = r.rehearsed OR l.rehearsed, holder = NULL, epoch = r.epoch + 1, "endedAt" = now()
      FROM lease l WHERE r.id = ANY($1) AND r.id = l.id AND l.status IS NOT NULL),
    closed AS (
      UPDATE "Request" SET status = 'withdrawn'
      WHERE "runId" = ANY(ARRAY(SELECT id FROM lease WHERE status IS NOT NULL)) AND (status = 'open') IS TRUE)
  SELECT n::int, ${REVISION_SQL}, CASE WHEN status IS NOT NULL THEN ${ANNOUNCE_SQL} END, ${followUpSql("follows", "lease")} FROM lease`;

const spendRows = ({ lease: { runId }, spends = [] }: Pick<Append, "lease" | "spends">): object[] =>
  spends.map((spend) => ({ ...spend, runId }));

async function write(
  db: Database,
  appends: readonly Append[],
  whenLocked: "" | "SKIP LOCKED",
): Promise<(Appended | undefined)[]> {
  const events = appends.flatMap(({ lastSeq, events: own }, index) =>
    own.map(({ text, refs }, offset) => ({ n: index + 1, seq: lastSeq + offset + 1, text, refs })),
  );
  const hasEnding = appends.some(({ ending }) => ending);
  const spends = appends.flatMap(spendRows);
  const hasSpends = spends.length > 0;
  const columns: ((append: Append) => unknown)[] = [
    ({ lease }) => lease.runId,
    ({ lease }) => lease.epoch,
    ({ ending }) => ending?.status,
    ({ ending }) => ending?.result,
    ({ ending }) => ending && storableTokens(ending.tokens),
    ({ ending }) => ending?.rehearsed,
    ({ ending, lease }) => Boolean(ending && lease.followUp),
  ];
  const rows = await (whenLocked ? queryByKeys : query)<Appended & { n: number }>(
    db,
    `append ${whenLocked} ${hasEnding} ${hasSpends}`,
    appendSql(whenLocked) +
      (hasSpends ? `, ${spendsSql("$12")}` : "") +
      (hasEnding ? END_SQL : ` SELECT n::int, ${REVISION_SQL} FROM lease`),
    [
      ...columns.map((column) => appends.map(column)),
      events.map(({ n }) => n),
      events.map(({ seq }) => seq),
      events.map(({ text }) => text),
      events.map(({ refs }) => refs),
      ...(hasSpends ? [JSON.stringify(spends)] : []),
    ],
  );
  const written = new Map(rows.map((row) => [row.n, row]));
  return appends.map((_append, index) => written.get(index + 1));
}

const writeTogether = gathered(
  (db, appends: Append[]) => write(db, appends, "SKIP LOCKED"),
  ({ events, ending }) => events.reduce((bytes, { text }) => bytes + text.length, ending?.result.length ?? 0),
);

/** A shared statement waits for no lock, so one run cannot hold up the others. A run that it passed over goes alone. */
async function commit(db: Database, append: Append): Promise<Appended | undefined> {
  return (await writeTogether(db, append)) ?? (await write(db, [append], ""))[0];
}

/** Appends events, with a row for each request that they open, and closes those that they give up. Nothing if the lease is lost. */
export async function appendEvents(
  db: Database,
  lease: Lease,
  lastSeq: number,
  events: readonly EncodedEvent[],
  spends: readonly Spend[] = [],
): Promise<Appended | undefined> {
  const abandoned = new Set(events.flatMap(({ event }) => (event.type === "step.finished" && event.withdrawn) || []));
  const opened = events.flatMap(({ event }) =>
    event.type === "request.opened" && !abandoned.has(event.at) ? event : [],
  );
  if (opened.length + abandoned.size === 0) return commit(db, { lease, lastSeq, events, spends });
  const { runId, epoch, followUp } = lease;
  const [appended] = await query<Appended>(
    db,
    "append_requests",
    `WITH lease AS (SELECT id, "teamId" FROM "Run" WHERE id = $1 AND epoch = $2 FOR NO KEY UPDATE),
      events AS (
        INSERT INTO "RunEvent" ("runId", seq, event, refs)
        SELECT lease.id, $3 + n, event, refs FROM lease, unnest($4::text[], $10::text[]) WITH ORDINALITY AS e(event, refs, n)
        ON CONFLICT DO NOTHING RETURNING "runId", seq),
      ${spendsSql("$12")},
      abandoned AS (
        UPDATE "Request" SET status = 'abandoned'
        WHERE "runId" = (SELECT id FROM lease) AND address = ANY($11) AND (status = 'open') IS TRUE),
      requests AS (
        INSERT INTO "Request" ("teamId", "runId", address, body, assignee, "dueAt")
        SELECT lease."teamId", lease.id, address, body, assignee, now() + $8::float * interval '1 minute'
        FROM lease, unnest($5::text[], $6::text[], $7::text[]) AS q(address, body, assignee) ON CONFLICT DO NOTHING)
    SELECT ${REVISION_SQL}, ${followUpSql("$9", "lease")} FROM lease`,
    [
      runId,
      epoch,
      lastSeq,
      events.map(({ text }) => text),
      opened.map(({ at }) => at),
      opened.map(({ request }) => JSON.stringify(request)),
      opened.map(({ request }) => assigneeOf(followUp, request)),
      followUp?.deadlineMinutes,
      // A context's approvers, and whoever must connect, are told even of a run that someone is watching.
      Boolean(followUp) || opened.some(({ request }) => request.kind === "approval" || neededGrantOf(request)),
      events.map(({ refs }) => refs),
      [...abandoned],
      JSON.stringify(spendRows({ lease, spends })),
    ],
  );
  return appended;
}

/** Appends the run's last events, stores its result, closes its requests and lets go. Nothing if the lease is lost. */
export async function endRun(
  db: Database,
  lease: Lease,
  lastSeq: number,
  events: readonly EncodedEvent[],
  totals: RunTotals,
): Promise<Appended | undefined> {
  const event = events.at(-1)?.event as EventOf<"run.succeeded" | "run.failed">;
  const [status, result] =
    event.type === "run.succeeded" ? (["succeeded", event.output] as const) : (["failed", event.error] as const);
  return commit(db, {
    lease,
    lastSeq,
    events,
    ending: { ...totals, status, result: JSON.stringify(result) },
  });
}
