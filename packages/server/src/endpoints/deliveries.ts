import { stringifyJson, truncate } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import { notify, storable } from "@slotwork/db/client";
import type { Jobs } from "@slotwork/db/queue";
import { addJob } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import { closedTo } from "../access/context-access.ts";
import { found, requireUuid } from "../common/found.ts";
import type { ListPage } from "../common/page.ts";
import { pageOf } from "../common/page.ts";
import { unseal } from "../secrets/seal.ts";
import { ENDPOINT_IS_OFF, turnOn } from "./endpoint-switch.ts";
import { DELIVERY_ATTEMPTS } from "./schedule.ts";

export interface DeliverySummary {
  id: string;
  endpoint: string;
  runId: string;
  type: string;
  status: string;
  attempts: number;
  lastResult: string | null;
  nextTryAt: string | null;
  createdAt: string;
}

export async function queueDelivery(
  db: Database,
  teamId: string,
  name: string,
  { data, ...event }: { key: string; runId: string; type: string; data: object },
): Promise<void> {
  await db.prisma.$transaction(async (client) => {
    // Keeps it from being turned off between this read and the new row.
    await client.$executeRaw`SELECT FROM "Endpoint" WHERE "teamId" = ${teamId} AND name = ${name} FOR SHARE`;
    const endpoint = await client.endpoint.findUnique({ where: { teamId_name: { teamId, name } } });
    if (!endpoint) return;
    const body = stringifyJson({ type: event.type, timestamp: new Date().toISOString(), data });
    const [created] = await client.delivery.createManyAndReturn({
      data: {
        ...event,
        endpointId: endpoint.id,
        body,
        ...(endpoint.offSince && { status: "failed", lastResult: ENDPOINT_IS_OFF }),
      },
      skipDuplicates: true,
      select: { id: true },
    });
    if (created && !endpoint.offSince) await addJob(client, "deliver", { teamId, id: created.id }, DELIVERY_ATTEMPTS);
  });
}

export async function pendingDelivery(
  db: Database,
  { teamId, id }: Jobs["deliver"],
): Promise<{ url: string; secret: string; body: string; endpointId: string } | undefined> {
  const delivery = await db.prisma.delivery.findFirst({
    where: { id, status: "pending", endpoint: { teamId, offSince: null } },
    include: { endpoint: true },
  });
  return delivery
    ? {
        url: delivery.endpoint.url,
        secret: unseal(db.secretKey, teamId, delivery.endpoint.sealedSecret),
        body: delivery.body,
        endpointId: delivery.endpointId,
      }
    : undefined;
}

export async function recordAttempt(
  db: Database,
  { teamId, id }: Jobs["deliver"],
  status: "pending" | "delivered" | "failed",
  result: string,
  nextTryInMs?: number,
): Promise<void> {
  const nextTryAt = nextTryInMs === undefined ? null : new Date(Date.now() + nextTryInMs);
  await db.prisma.delivery.updateMany({
    // A try that was under way when the endpoint went off is not followed by another.
    where: { id, endpoint: { teamId, ...(status === "pending" && { offSince: null }) } },
    data: { status, lastResult: storable(truncate(result, 300)), attempts: { increment: 1 }, nextTryAt },
  });
  await notify(db.prisma, [`team:${teamId}`]);
}

export async function redeliver(db: Database, actor: Actor, id: string): Promise<void> {
  const where = { id: requireUuid(id, "delivery"), endpoint: { teamId: actor.teamId } };
  await db.prisma.$transaction(async (client) => {
    const { endpoint } = found(await client.delivery.findFirst({ where, select: { endpoint: true } }), "delivery");
    // Whoever sends again to an endpoint that said it was gone takes it to be back.
    if (endpoint.offSince) await turnOn(client, actor, endpoint);
    await client.delivery.updateMany({ where, data: { status: "pending", nextTryAt: null } });
    await addJob(client, "deliver", { teamId: actor.teamId, id }, DELIVERY_ATTEMPTS);
  });
}

export async function listDeliveries(db: Database, actor: Actor, page: ListPage): Promise<DeliverySummary[]> {
  const closed = await closedTo(db, actor);
  const { take = null, skip = 0 } = pageOf(page);
  const listed = await db.prisma.$queryRaw<{ id: string }[]>`
    SELECT d.id FROM "Delivery" d JOIN "Endpoint" e ON e.id = d."endpointId"
    WHERE e."teamId" = ${actor.teamId} AND (${closed.length === 0}
      OR EXISTS (SELECT FROM "Run" r WHERE r.id = d."runId"::uuid AND (r.context = ANY(${closed}::text[])) IS NOT TRUE))
    ORDER BY d."createdAt" DESC, d.id DESC LIMIT ${take} OFFSET ${skip}`;
  const rows = await db.prisma.delivery.findMany({
    where: { id: { in: listed.map(({ id }) => id) }, endpoint: { teamId: actor.teamId } },
    omit: { body: true, key: true, endpointId: true },
    include: { endpoint: { select: { name: true } } },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
  });
  return rows.map((row) => ({
    ...row,
    endpoint: row.endpoint.name,
    createdAt: row.createdAt.toISOString(),
    nextTryAt: row.nextTryAt?.toISOString() ?? null,
  }));
}
