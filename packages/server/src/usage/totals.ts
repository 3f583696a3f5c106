import type { Database } from "@slotwork/db/client";
import { query } from "@slotwork/db/client";

const KEYS = `"teamId", day, "graphId", context, person, "apiKeyId", model`;
export const FIGURES = [
  "runs",
  "failures",
  "calls",
  "unpricedCalls",
  "inputTokens",
  "outputTokens",
  "cachedTokens",
  "reasoningTokens",
  "cost",
] as const;
const COLUMNS = `${KEYS}, ${FIGURES.map((name) => `"${name}"`)}`;

/** The totals with the entries that they lack. One statement sees each entry once, on one side or the other. */
export const USAGE_SQL = `(SELECT ${COLUMNS} FROM "UsageTotal" UNION ALL SELECT ${COLUMNS} FROM "UsageEntry")`;

const ENTRIES_AT_ONCE = 20_000;

/** Moves the entries into the totals. Gives the teams whose cost has risen. */
export async function addUpUsage(db: Database): Promise<string[]> {
  const teams = new Set<string>();
  for (let moved = ENTRIES_AT_ONCE; moved === ENTRIES_AT_ONCE; ) {
    // In the order of their keys, so that two workers cannot deadlock on the totals.
    const { rows } = await db.pool.query<{ teamId: string; entries: number; cost: number }>(
      `WITH moved AS (
         DELETE FROM "UsageEntry" WHERE id = ANY(ARRAY(SELECT id FROM "UsageEntry" LIMIT ${ENTRIES_AT_ONCE} FOR UPDATE SKIP LOCKED)) RETURNING *),
       added AS (
         INSERT INTO "UsageTotal" AS total (${COLUMNS})
         SELECT ${KEYS}, ${FIGURES.map((name) => `sum("${name}")`)} FROM moved
         WHERE EXISTS (SELECT FROM "Team" WHERE id = moved."teamId") GROUP BY ${KEYS} ORDER BY ${KEYS}
         ON CONFLICT (${KEYS}) DO UPDATE SET ${FIGURES.map((name) => `"${name}" = total."${name}" + excluded."${name}"`)})
       SELECT "teamId", count(*)::int AS entries, sum(cost) AS cost FROM moved GROUP BY "teamId"`,
    );
    for (const { teamId, cost } of rows) if (cost > 0) teams.add(teamId);
    moved = rows.reduce((sum, { entries }) => sum + entries, 0);
  }
  return [...teams];
}

/** What was spent this month in one context with one key. */
export interface MonthSpend {
  context: string;
  apiKeyId: string;
  cost: number;
  unpricedCalls: number;
}

export function readMonth(
  db: Database,
  teamIds: string[],
  firstDay: string,
): Promise<(MonthSpend & { teamId: string })[]> {
  return query(
    db,
    "month_spend",
    `SELECT "teamId", context, "apiKeyId", sum(cost) AS cost, sum("unpricedCalls")::float AS "unpricedCalls" FROM ${USAGE_SQL} u
     WHERE "teamId" = ANY($1) AND day >= $2::date AND model <> '' GROUP BY 1, 2, 3`,
    [teamIds, firstDay],
  );
}
