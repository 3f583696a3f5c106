import type { Database } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import { readRunTexts } from "./run-texts.ts";

const RUNS_AT_ONCE = 200;

/** Done here, since the database's own idea of letter case depends on how it was set up. */
export const searchable = (text: string): string => storable(text).normalize("NFKC").toLowerCase();

/** Brings the newest changes into the index: a team's, or anyone's. Gives whether there may be more. */
export async function indexRuns(db: Database, teamId?: string): Promise<boolean> {
  if (!(await db.prisma.runChange.findFirst({ where: { teamId }, select: { id: true } }))) return false;
  return db.prisma.$transaction(async (client) => {
    // It waits for changes that another is indexing, so that a search afterwards finds them.
    const changes = await client.$queryRaw<{ runId: string }[]>`
      DELETE FROM "RunChange" WHERE id = ANY(ARRAY(
        SELECT id FROM "RunChange" WHERE ${teamId ?? null}::text IS NULL OR "teamId" = ${teamId ?? null}
        ORDER BY id DESC LIMIT ${RUNS_AT_ONCE} FOR UPDATE))
      RETURNING "runId"::text`;
    const texts = await readRunTexts(
      client,
      changes.map(({ runId }) => runId),
    );
    const rows = texts.map(({ id, epoch, ...parts }) => ({
      runId: id,
      epoch,
      text: searchable(Object.values(parts).join("\n")),
    }));
    await client.$executeRaw`
      INSERT INTO "RunText" AS old SELECT t.* FROM json_populate_recordset(NULL::"RunText", ${JSON.stringify(rows)}::json) t,
        LATERAL (SELECT FROM "Run" WHERE id = t."runId" FOR KEY SHARE) r
      ON CONFLICT ("runId") DO UPDATE SET epoch = excluded.epoch, text = excluded.text
        WHERE old.epoch <= excluded.epoch AND old.text <> excluded.text`;
    return changes.length === RUNS_AT_ONCE;
  });
}
