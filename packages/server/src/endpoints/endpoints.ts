import { randomBytes } from "node:crypto";
import { invalidInput } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audited } from "../audit/audit.ts";
import { found, requireUuid } from "../common/found.ts";
import { seal } from "../secrets/seal.ts";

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
): Promise<{ id: string; name: string; origin: string; offSince: string | null }[]> {
  const endpoints = await db.prisma.endpoint.findMany({ where: { teamId: actor.teamId }, orderBy: { name: "asc" } });
  return endpoints.map(({ id, name, url, offSince }) => ({
    id,
    name,
    origin: new URL(url).origin,
    offSince: offSince?.toISOString() ?? null,
  }));
}

export async function deleteEndpoint(db: Database, actor: Actor, id: string): Promise<void> {
  const where = { teamId: actor.teamId, id: requireUuid(id, "endpoint") };
  const { name } = found(await db.prisma.endpoint.findFirst({ where }), "endpoint");
  await audited(db, actor, { action: "endpoint.deleted", subject: name }, async (client) => {
    await client.endpoint.deleteMany({ where });
    await notify(client, [`config:${actor.teamId}`, `team:${actor.teamId}`]);
  });
}
