import type { Database, Transaction } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";
import { found, requireUuid } from "../common/found.ts";

export const ENDPOINT_IS_OFF = "Not sent: the endpoint is off.";

/** For an endpoint that has answered 410. Its waiting reports fail, and can be sent again later. */
export async function turnOffEndpoint(db: Database, teamId: string, id: string): Promise<void> {
  await db.prisma.$transaction(async (client) => {
    await client.endpoint.updateMany({ where: { teamId, id, offSince: null }, data: { offSince: new Date() } });
    await client.delivery.updateMany({
      where: { endpoint: { teamId, id }, status: "pending" },
      data: { status: "failed", lastResult: ENDPOINT_IS_OFF, nextTryAt: null },
    });
    await notify(client, [`team:${teamId}`]);
  });
}

export async function turnOn(
  client: Transaction,
  actor: Actor,
  { id, name }: { id: string; name: string },
): Promise<void> {
  const { teamId } = actor;
  const { count } = await client.endpoint.updateMany({
    where: { teamId, id, offSince: { not: null } },
    data: { offSince: null },
  });
  if (count > 0) await audit(client, actor, { action: "endpoint.turned_on", subject: name });
  await notify(client, [`team:${teamId}`]);
}

export async function turnOnEndpoint(db: Database, actor: Actor, id: string): Promise<void> {
  const where = { teamId: actor.teamId, id: requireUuid(id, "endpoint") };
  await db.prisma.$transaction(async (client) =>
    turnOn(client, actor, found(await client.endpoint.findFirst({ where }), "endpoint")),
  );
}
