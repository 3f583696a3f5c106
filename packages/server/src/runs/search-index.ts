import type { Database } from "@slotwork/db/client";
import type { RunTexts, ShownTexts } from "./run-texts.ts";
import { readRunTexts, shownOf } from "./run-texts.ts";
import { indexedText } from "./search-text.ts";

const RUNS_AT_ONCE = 200;
/** A search waits for one round, so large runs are left to the next. */
const ROUND_MS = 300;

/** Two may index one run at once. The later epoch wins, and rows are locked in one order. */
async function storeTexts(db: Database, texts: RunTexts[]): Promise<void> {
  const rows = texts.map((run) => ({
    runId: run.id,
    epoch: run.epoch,
    text: indexedText([run.title, run.inputs, run.output, run.error].join("\n")),
    shown: JSON.stringify(shownOf(run)),
  }));
  await db.pool.query(
    `INSERT INTO "RunText" AS old SELECT t.* FROM json_populate_recordset(NULL::"RunText", $1) t,
       LATERAL (SELECT FROM "Run" WHERE id = t."runId" FOR KEY SHARE) r ORDER BY t."runId"
     ON CONFLICT ("runId") DO UPDATE SET epoch = excluded.epoch, text = excluded.text, shown = excluded.shown
       WHERE old.epoch <= excluded.epoch`,
    [JSON.stringify(rows)],
  );
}

/** Brings the newest changes into the index: a team's, or anyone's. It holds no lock while it reads. Gives whether more are left. */
export async function indexRuns(db: Database, teamId?: string): Promise<boolean> {
  const changes = await db.prisma.runChange.findMany({
    where: { teamId },
    orderBy: { id: "desc" },
    take: RUNS_AT_ONCE,
  });
  if (changes.length === 0) return false;
  const texts: RunTexts[] = [];
  let isCutShort = false;
  const until = Date.now() + ROUND_MS;
  for await (const read of readRunTexts(
    db.prisma,
    changes.map(({ runId }) => runId),
  )) {
    texts.push(read);
    isCutShort = read.wasLarge && Date.now() > until;
    if (isCutShort) break;
  }
  await storeTexts(db, texts);
  const done = isCutShort ? changes.filter(({ runId }) => texts.some(({ id }) => id === runId)) : changes;
  await db.pool.query(
    `DELETE FROM "RunChange" WHERE id = ANY(ARRAY(SELECT id FROM "RunChange" WHERE id = ANY($1) FOR UPDATE SKIP LOCKED))`,
    [done.map(({ id }) => id)],
  );
  return done.length < changes.length || changes.length === RUNS_AT_ONCE;
}

/** By id. A large run's come from the index, and so a few seconds late. */
export async function readShownTexts(db: Database, ids: string[]): Promise<Map<string, ShownTexts>> {
  const shown = new Map<string, ShownTexts>();
  for await (const run of readRunTexts(db.prisma, ids, { onlySmall: true })) shown.set(run.id, shownOf(run));
  const large = ids.filter((id) => !shown.has(id));
  const rows =
    large.length === 0
      ? []
      : await db.prisma.runText.findMany({ where: { runId: { in: large } }, select: { runId: true, shown: true } });
  for (const row of rows) shown.set(row.runId, JSON.parse(row.shown));
  return shown;
}

const SAMPLE = { runs: 1000, matches: 3 };
const MOST_SCANNED = 30_000;

/**
 * The newest runs that hold all of these patterns, if many of the newest do. The index would find every such run before
 * any is given, and PostgreSQL cannot tell how many those are.
 */
export async function findIfCommon(
  db: Database,
  teamId: string,
  patterns: string[],
  { count, last }: { count: number; last?: { id: string; createdAt: Date } },
): Promise<string[] | undefined> {
  const scan = async (runs: number, most: number): Promise<string[]> => {
    const { rows } = await db.pool.query<{ id: string }>(
      `SELECT id FROM (
         SELECT id, "createdAt" FROM "Run" WHERE "teamId" = $1 AND ($2::uuid IS NULL OR ("createdAt", id) < ($3::timestamptz, $2))
         ORDER BY "createdAt" DESC, id DESC LIMIT $4) r
       WHERE (SELECT text LIKE ALL($5) FROM "RunText" WHERE "runId" = r.id)
       ORDER BY "createdAt" DESC, id DESC LIMIT $6`,
      [teamId, last?.id, last?.createdAt, runs, patterns, most],
    );
    return rows.map(({ id }) => id);
  };
  return (await scan(SAMPLE.runs, SAMPLE.matches)).length < SAMPLE.matches ? undefined : scan(MOST_SCANNED, count);
}
