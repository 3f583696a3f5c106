import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { authorizeBatch } from "../access/run-access.ts";
import { audited } from "../audit/audit.ts";
import { cancelRuns, requeueRuns } from "../runs/control-runs.ts";
import { releaseRows } from "./release-rows.ts";

export async function cancelBatch(db: Database, actor: Actor, id: string): Promise<void> {
  const { name } = await authorizeBatch(db, actor, id, "stop");
  await audited(db, actor, { action: "run.batch_cancelled", subject: name }, (client) =>
    cancelRuns(client, actor.teamId, "batchId", [id]),
  );
}

/** Each failed row goes on from its last committed event. */
export async function retryBatch(db: Database, actor: Actor, id: string): Promise<{ retried: number }> {
  const { teamId, name } = await authorizeBatch(db, actor, id, "resume");
  const retried = await audited(db, actor, { action: "run.batch_retried", subject: name }, async (client) => {
    const failed = await client.run.findMany({
      where: { teamId, batchId: id, status: "failed" },
      select: { id: true },
    });
    return requeueRuns(
      client,
      teamId,
      failed.map((run) => run.id),
    );
  });
  await releaseRows(db, id);
  return { retried };
}
