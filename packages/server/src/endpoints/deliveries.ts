import { truncate } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import { notify, storable } from "@slotwork/db/client";
import type { Jobs } from "@slotwork/db/queue";
import { addJob } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import { found, requireUuid } from "../common/found.ts";
import type { ListPage } from "../common/page.ts";
import { pageOf } from "../common/page.ts";
import { unseal } from "../secrets/seal.ts";

export const DELIVERY_ATTEMPTS = 12;

export interface DeliverySummary {
  id: string;
  endpoint: string;
  runId: string;
  type: string;
  status: string;
  attempts: number;
  lastResult: string | null;
  createdAt: string;
}

export async function queueDelivery(
  db: Database,
  teamId: string,
  name: string,
  { data, ...event }: { key: string; runId: string; type: string; data: object },
): Promise<void> {
  await db.prisma.$transaction(async (client) => {
    const endpoint = await client.endpoint.findUnique({ where: { teamId_name: { teamId, name } } });
    if (!endpoint) return;
    const body = JSON.stringify({ type: event.type, timestamp: new Date().toISOString(), data });
    const [created] = await client.delivery.createManyAndReturn({
      data: { ...event, endpointId: endpoint.id, body },
      skipDuplicates: true,
      select: { id: true },
    });
    if (created) await addJob(client, "deliver", { teamId, id: created.id }, DELIVERY_ATTEMPTS);
  });
}

export async function pendingDelivery(
  db: Database,
  { teamId, id }: Jobs["deliver"],
): Promise<{ url: string; secret: string; body: string } | undefined> {
  const delivery = await db.prisma.delivery.findFirst({
    where: { id, status: "pending", endpoint: { teamId } },
    include: { endpoint: true },
  });
  return delivery
    ? {
        url: delivery.endpoint.url,
        secret: unseal(db.secretKey, teamId, delivery.endpoint.sealedSecret),
        body: delivery.body,
      }
    : undefined;
}

export async function recordAttempt(
  db: Database,
  { teamId, id }: Jobs["deliver"],
  status: "pending" | "delivered" | "failed",
  result: string,
): Promise<void> {
  await db.prisma.delivery.updateMany({
    where: { id, endpoint: { teamId } },
    data: { status, lastResult: storable(truncate(result, 300)), attempts: { increment: 1 } },
  });
  await notify(db.prisma, [`team:${teamId}`]);
}

export async function redeliver(db: Database, actor: Actor, id: string): Promise<void> {
  await db.prisma.$transaction(async (client) => {
    const { count } = await client.delivery.updateMany({
      where: { id: requireUuid(id, "delivery"), endpoint: { teamId: actor.teamId } },
      data: { status: "pending" },
    });
    found(count || undefined, "delivery");
    await addJob(client, "deliver", { teamId: actor.teamId, id }, DELIVERY_ATTEMPTS);
  });
}

export async function listDeliveries(db: Database, actor: Actor, page: ListPage): Promise<DeliverySummary[]> {
  const rows = await db.prisma.delivery.findMany({
    where: { endpoint: { teamId: actor.teamId } },
    omit: { body: true, key: true, endpointId: true },
    include: { endpoint: { select: { name: true } } },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    ...pageOf(page),
  });
  return rows.map((row) => ({ ...row, endpoint: row.endpoint.name, createdAt: row.createdAt.toISOString() }));
}
