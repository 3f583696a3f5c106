import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { authorizeBatch } from "../access/run-access.ts";
import { cancelRuns, reopenRuns } from "../runs/control-runs.ts";
import { releaseRows } from "./release-rows.ts";

export async function cancelBatch(db: Database, actor: Actor, id: string): Promise<void> {
  await authorizeBatch(db, actor, id, "stop");
  await db.prisma.$transaction((client) => cancelRuns(client, actor.teamId, "batchId", [id]));
}

/** Each failed row goes on from its last committed event. */
export async function retryBatch(db: Database, actor: Actor, id: string): Promise<{ retried: number }> {
  await authorizeBatch(db, actor, id, "resume");
  const retried = await db.prisma.$transaction(async (client) => {
    const runs = await client.run.updateManyAndReturn({
      where: { teamId: actor.teamId, batchId: id, status: "failed" },
      data: { status: "held", result: null, endedAt: null },
      select: { id: true },
    });
    await reopenRuns(
      client,
      runs.map((run) => run.id),
    );
    return runs.length;
  });
  await releaseRows(db, id);
  return { retried };
}
