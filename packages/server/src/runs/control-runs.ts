import { SlotworkError } from "@slotwork/core/common";
import type { Database, Topic, Transaction } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import { enqueueAllSql, followUpSql, MOST_TAKEOVERS } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import { authorizeRun } from "../access/run-access.ts";

export async function cancelRun(db: Database, actor: Actor, id: string): Promise<void> {
  await authorizeRun(db, actor, id, "stop");
  if ((await db.prisma.$transaction((client) => cancelRuns(client, actor.teamId, "id", [id]))) === 0)
    throw new SlotworkError("conflict", "This run has already ended.");
}

/** Raising the epoch fences a run's worker at once. The notification then makes it abort its calls. */
export async function cancelRuns(
  client: Transaction,
  teamId: string,
  column: "id" | "batchId",
  values: string[],
): Promise<number> {
  const cancelled = await client.$queryRawUnsafe<{ id: string; entry: string | null }[]>(
    `WITH run AS (
         UPDATE "Run" SET status = 'cancelled', holder = NULL, epoch = epoch + 1, "endedAt" = now()
         WHERE "teamId" = $1 AND "${column}" = ANY($2) AND status IN ('held', 'queued', 'running', 'waiting')
         RETURNING id, "teamId", strpos(setup, '"reportTo":') > 0 AS reports, substring(setup FROM '"logEntry":"(\\d{1,18})"}$') AS entry)
       SELECT run.id::text, run.entry, ${followUpSql("run.reports", "run")} FROM run`,
    teamId,
    values,
  );
  const ids = cancelled.map(({ id }) => id);
  const entries = cancelled.flatMap(({ entry }) => (entry ? BigInt(entry) : []));
  if (entries.length > 0)
    await client.callLog.updateMany({
      where: { teamId, id: { in: entries }, runId: { in: ids }, outcome: "waiting" },
      data: { outcome: "error" },
    });
  await client.request.updateMany({ where: { runId: { in: ids }, status: "open" }, data: { status: "withdrawn" } });
  await notify(client, [`team:${teamId}`, ...ids.flatMap((id): Topic[] => [`wake:${id}`, `run:${id}`])]);
  return ids.length;
}

/** Queues a failed run again. It goes on from its last committed event, and its open questions come back. */
export async function retryRun(db: Database, actor: Actor, id: string): Promise<void> {
  await authorizeRun(db, actor, id, "resume");
  await db.prisma.$transaction(async (client) => {
    const { count } = await client.run.updateMany({
      where: { id, teamId: actor.teamId, status: "failed" },
      data: { status: "queued", result: null, endedAt: null },
    });
    if (count === 0) throw new SlotworkError("conflict", "Only a failed run can be retried.");
    await reopenRuns(client, [id]);
    await client.$executeRawUnsafe(
      `SELECT ${enqueueAllSql('(SELECT $1::text AS id, $2::text AS "teamId")')}`,
      id,
      actor.teamId,
    );
    await notify(client, [`run:${id}`, `team:${actor.teamId}`]);
  });
}

/** Undoes what a failure did beside the run itself. A deadline that passed meanwhile is lifted. */
export async function reopenRuns(client: Transaction, ids: string[]): Promise<void> {
  await client.$executeRaw`UPDATE "Request" SET status = 'open', "dueAt" = CASE WHEN "dueAt" > now() THEN "dueAt" END
    WHERE "runId" = ANY(${ids}::uuid[]) AND status = 'withdrawn'`;
  // A run that was stopped for killing its workers gets one more try, apart from the others.
  await client.$executeRaw`UPDATE "Run" SET takeovers = least(takeovers, ${MOST_TAKEOVERS - 1}), pause = NULL WHERE id = ANY(${ids}::uuid[])`;
  // With its notices gone, a second failure is told again. A deadline that has passed is not.
  await client.notice.deleteMany({ where: { runId: { in: ids }, NOT: { key: { startsWith: "expired " } } } });
  await client.notice.updateMany({ where: { runId: { in: ids } }, data: { inInbox: false } });
}
