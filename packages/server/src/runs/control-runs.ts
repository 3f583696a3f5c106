import { SlotworkError } from "@slotwork/core/common";
import type { Database, Topic, Transaction } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import { addJob, enqueueAllSql, followUpSql, MOST_TAKEOVERS } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import { authorizeRun } from "../access/run-access.ts";
import { audited } from "../audit/audit.ts";

export async function cancelRun(db: Database, actor: Actor, id: string): Promise<void> {
  const { title } = await authorizeRun(db, actor, id, "stop");
  await audited(db, actor, { action: "run.cancelled", subject: title, runId: id }, async (client) => {
    if ((await cancelRuns(client, actor.teamId, "id", [id])) === 0)
      throw new SlotworkError("conflict", "This run has already ended.");
  });
}

/** Such a run has failed, but would go on by itself when its budget is raised. So it can still be cancelled. */
export const STOPPED_BY_BUDGET_SQL = `(status = 'failed' AND strpos(result, '"budget":"') > 0)`;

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
         WHERE "teamId" = $1 AND "${column}" = ANY($2) AND (status IN ('held', 'queued', 'running', 'waiting') OR ${STOPPED_BY_BUDGET_SQL})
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
  if (ids.length > 0) await addJob(client, "close_cancelled", { teamId, runIds: ids }, 10);
  await notify(client, [`team:${teamId}`, ...ids.flatMap((id): Topic[] => [`wake:${id}`, `run:${id}`])]);
  return ids.length;
}

/** Queues a failed run again. It goes on from its last committed event, and its open questions come back. */
export async function retryRun(db: Database, actor: Actor, id: string): Promise<void> {
  const { title } = await authorizeRun(db, actor, id, "resume");
  await audited(db, actor, { action: "run.retried", subject: title, runId: id }, async (client) => {
    if ((await requeueRuns(client, actor.teamId, [id], { atOnce: true })) === 0)
      throw new SlotworkError("conflict", "Only a failed run can be retried.");
  });
}

/** Queues those of these runs that have failed, and gives their number. Unless `atOnce`, a batch's rows wait for their turn. */
export async function requeueRuns(
  client: Transaction,
  teamId: string,
  ids: string[],
  { atOnce = false } = {},
): Promise<number> {
  const rows = await client.$queryRawUnsafe<{ id: string }[]>(
    `WITH run AS (
       UPDATE "Run" SET status = CASE WHEN $3 OR "batchId" IS NULL THEN 'queued' ELSE 'held' END, result = NULL, "endedAt" = NULL
       WHERE id = ANY($2::uuid[]) AND "teamId" = $1 AND status = 'failed' RETURNING id, "teamId", status)
     SELECT id::text, ${enqueueAllSql("(SELECT * FROM run WHERE status = 'queued')")}::int AS jobs FROM run`,
    teamId,
    ids,
    atOnce,
  );
  const requeued = rows.map(({ id }) => id);
  await reopenRuns(client, requeued);
  await notify(client, [`team:${teamId}`, ...requeued.map((id): Topic => `run:${id}`)]);
  return requeued.length;
}

/** Undoes what a failure did beside the run itself. A deadline that passed meanwhile is lifted. */
async function reopenRuns(client: Transaction, ids: string[]): Promise<void> {
  await client.$executeRaw`UPDATE "Request" SET status = 'open', "dueAt" = CASE WHEN "dueAt" > now() THEN "dueAt" END
    WHERE "runId" = ANY(${ids}::uuid[]) AND status = 'withdrawn'`;
  // A run that was stopped for killing its workers gets one more try, apart from the others.
  await client.$executeRaw`UPDATE "Run" SET takeovers = least(takeovers, ${MOST_TAKEOVERS - 1}), pause = NULL WHERE id = ANY(${ids}::uuid[])`;
  // With its notices gone, a second failure is told again. A deadline that has passed is not.
  await client.notice.deleteMany({ where: { runId: { in: ids }, NOT: { key: { startsWith: "expired " } } } });
  await client.notice.updateMany({ where: { runId: { in: ids } }, data: { inInbox: false } });
}
