import { SlotworkError } from "@slotwork/core/common";
import type { Actor } from "../accounts/actor.ts";
import type { Database } from "../client/database.ts";
import { notify } from "../client/notifications.ts";
import { enqueueSql } from "./queue.ts";
import { findRun } from "./read-runs.ts";

/** Raising the epoch fences the holder at once; the notification then makes it abort its calls. */
export async function cancelRun(db: Database, actor: Actor, id: string): Promise<void> {
  await findRun(db, actor, id);
  await db.prisma.$transaction(async (client) => {
    const { count } = await client.run.updateMany({
      where: { id, teamId: actor.teamId, status: { in: ["queued", "running", "waiting"] } },
      data: { status: "cancelled", holder: null, epoch: { increment: 1 }, endedAt: new Date() },
    });
    if (count === 0) throw new SlotworkError("conflict", "This run has already ended.");
    await client.request.updateMany({ where: { runId: id, status: "open" }, data: { status: "withdrawn" } });
    await notify(client, [`wake:${id}`, `run:${id}`, `team:${actor.teamId}`]);
  });
}

/** Queues a failed run again. It goes on from its last committed event, and its open questions come back. */
export async function retryRun(db: Database, actor: Actor, id: string): Promise<void> {
  await findRun(db, actor, id);
  await db.prisma.$transaction(async (client) => {
    const { count } = await client.run.updateMany({
      where: { id, teamId: actor.teamId, status: "failed" },
      data: { status: "queued", result: null, endedAt: null },
    });
    if (count === 0) throw new SlotworkError("conflict", "Only a failed run can be retried.");
    await client.request.updateMany({ where: { runId: id, status: "withdrawn" }, data: { status: "open" } });
    await client.$executeRawUnsafe(`SELECT ${enqueueSql("$1::text", "$2::text")}`, id, actor.teamId);
    await notify(client, [`run:${id}`, `team:${actor.teamId}`]);
  });
}
