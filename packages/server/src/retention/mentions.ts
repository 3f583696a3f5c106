import type { Database } from "@slotwork/db/client";

const RUNS_AT_ONCE = 200;

/** SQL for the ids of the files and snapshots in the `text` column of a query. */
function idsIn(texts: string): string {
  return `SELECT DISTINCT (regexp_matches(text, '"(?:id|snapshot)":"([0-9a-f]{64})"', 'g'))[1] AS id FROM (${texts}) texts`;
}

const RUN_TEXTS = `SELECT r.setup AS text
  UNION ALL SELECT event FROM "RunEvent" WHERE "runId" = r.id
  UNION ALL SELECT json FROM "RunValue" WHERE "runId" = r.id
  UNION ALL SELECT answer FROM "Request" WHERE "runId" = r.id`;

/** A run changes only while it is queued or running, and its epoch rises when it stops. */
const IS_NOTED = `EXISTS (SELECT FROM "RunMentions" m WHERE m."runId" = r.id AND m.epoch = r.epoch) AND r.status NOT IN ('queued', 'running')`;

/** Reads each run that has changed since it was last read, and notes what it refers to. Gives how many there were. */
export async function noteMentions(db: Database): Promise<number> {
  const { rows } = await db.pool.query<{ id: string }>(
    `SELECT id FROM "Run" r WHERE status NOT IN ('queued', 'running') AND NOT (${IS_NOTED})`,
  );
  for (let first = 0; first < rows.length; first += RUNS_AT_ONCE)
    await db.pool.query(
      `INSERT INTO "RunMentions" SELECT id, epoch, ARRAY(${idsIn(RUN_TEXTS)}) FROM "Run" r
       WHERE id = ANY($1) AND status NOT IN ('queued', 'running')
       ON CONFLICT ("runId") DO UPDATE SET epoch = excluded.epoch, ids = excluded.ids`,
      [rows.slice(first, first + RUNS_AT_ONCE).map(({ id }) => id)],
    );
  return rows.length;
}

/** What the team `$1` refers to. Of its runs, only those that are not noted as they now are have to be read. */
function mentionedSql(otherTexts: string): string {
  return `SELECT unnest(ids) AS id FROM "RunMentions" JOIN "Run" r ON r.id = "runId" WHERE r."teamId" = $1
    UNION SELECT found.id FROM "Run" r, LATERAL (${idsIn(RUN_TEXTS)}) found WHERE r."teamId" = $1 AND NOT (${IS_NOTED})
    UNION ${otherTexts}`;
}

const SNAPSHOTS_OF_GRAPHS = `SELECT snapshot FROM "GraphVersion" JOIN "Graph" g ON g.id = "graphId" WHERE g."teamId" = $1
  UNION SELECT "draftHash" FROM "Graph" WHERE "teamId" = $1`;

const FILES_OUTSIDE_RUNS = idsIn(`SELECT draft AS text FROM "Graph" WHERE "teamId" = $1
  UNION ALL SELECT document FROM "Snapshot" WHERE "teamId" = $1
  UNION ALL SELECT layer FROM "Team" WHERE id = $1
  UNION ALL SELECT layer FROM "Context" WHERE "teamId" = $1
  UNION ALL SELECT settings FROM "Trigger" WHERE "teamId" = $1`);

/** Deletes a team's snapshots, and then its files, that were last used before a moment and that nothing refers to. */
export async function deleteUnmentioned(db: Database, teamId: string, before: Date): Promise<void> {
  await db.pool.query(
    `WITH used AS (${mentionedSql(SNAPSHOTS_OF_GRAPHS)})
     DELETE FROM "Snapshot" s WHERE "teamId" = $1 AND "usedAt" < $2 AND NOT EXISTS (SELECT FROM used WHERE used.id = s.id)`,
    [teamId, before],
  );
  await db.pool.query(
    `WITH used AS (${mentionedSql(FILES_OUTSIDE_RUNS)})
     DELETE FROM "File" f WHERE "teamId" = $1 AND "createdAt" < $2 AND NOT EXISTS (SELECT FROM used WHERE used.id = f.id)`,
    [teamId, before],
  );
}
