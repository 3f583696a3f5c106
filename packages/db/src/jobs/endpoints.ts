import { randomBytes } from "node:crypto";
import { invalidInput, truncate } from "@slotwork/core/common";
import type { Actor } from "../accounts/actor.ts";
import { audited } from "../accounts/audit.ts";
import type { Database } from "../client/database.ts";
import { found, requireUuid } from "../client/errors.ts";
import { notify } from "../client/notifications.ts";
import { seal, unseal } from "../client/secrets.ts";
import { storable } from "../client/values.ts";
import type { Jobs } from "../runs/queue.ts";
import { addJob } from "../runs/queue.ts";

export const DELIVERY_ATTEMPTS = 12;
const MOST_LISTED = 100;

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

/** Gives the signing secret once. */
export async function createEndpoint(
  db: Database,
  actor: Actor,
  { name, url }: { name: string; url: string },
): Promise<{ id: string; secret: string }> {
  const { teamId } = actor;
  if (await db.prisma.endpoint.count({ where: { teamId, name } }))
    throw invalidInput([{ path: ["name"], message: `The team already has an endpoint named "${name}".` }]);
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  const { id } = await audited(
    db,
    actor,
    { action: "endpoint.created", subject: name, detail: new URL(url).origin },
    (client) =>
      client.endpoint.create({ data: { teamId, name, url, sealedSecret: seal(db.secretKey, teamId, secret) } }),
  );
  return { id, secret };
}

/** Receivers often keep a secret in the path, so only the origin is shown. */
export async function listEndpoints(
  db: Database,
  actor: Actor,
): Promise<{ id: string; name: string; origin: string }[]> {
  const endpoints = await db.prisma.endpoint.findMany({ where: { teamId: actor.teamId }, orderBy: { name: "asc" } });
  return endpoints.map(({ id, name, url }) => ({ id, name, origin: new URL(url).origin }));
}

export async function deleteEndpoint(db: Database, actor: Actor, id: string): Promise<void> {
  const where = { teamId: actor.teamId, id: requireUuid(id, "endpoint") };
  const { name } = found(await db.prisma.endpoint.findFirst({ where }), "endpoint");
  await audited(db, actor, { action: "endpoint.deleted", subject: name }, (client) =>
    client.endpoint.deleteMany({ where }),
  );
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

export async function listDeliveries(db: Database, actor: Actor): Promise<DeliverySummary[]> {
  const rows = await db.prisma.delivery.findMany({
    where: { endpoint: { teamId: actor.teamId } },
    omit: { body: true, key: true, endpointId: true },
    include: { endpoint: { select: { name: true } } },
    orderBy: { createdAt: "desc" },
    take: MOST_LISTED,
  });
  return rows.map((row) => ({ ...row, endpoint: row.endpoint.name, createdAt: row.createdAt.toISOString() }));
}
