import { SlotworkError } from "@slotwork/core/common";
import type { ApiKeyInput, Role } from "@slotwork/core/team";
import { hasRight, isAtLeast, requireRight } from "@slotwork/core/team";
import type { Database } from "../client/database.ts";
import { query } from "../client/database.ts";
import { found, requireUuid } from "../client/errors.ts";
import { notify } from "../client/notifications.ts";
import { newToken, sha256 } from "../client/tokens.ts";
import { daysFromNow, storable } from "../client/values.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import type { Actor } from "./actor.ts";
import { contextOf } from "./actor.ts";
import { audited } from "./audit.ts";

export interface ApiKeySummary {
  id: string;
  name: string;
  prefix: string;
  role: string;
  context: string | null;
  owner: string;
  expiresAt: string | null;
  createdAt: string;
}

/** Gives the key once. Only its hash is stored: it is random, so a fast hash is enough. */
export async function createApiKey(
  db: Database,
  actor: Actor,
  input: ApiKeyInput,
): Promise<{ id: string; apiKey: string }> {
  if (!isAtLeast(actor.role, input.role))
    throw new SlotworkError("forbidden", "A key cannot have a stronger role than its owner.");
  if (input.context) contextOf((await loadTeamConfig(db, actor.teamId)).policy, actor, input.context);
  const apiKey = newToken("sw");
  const entry = {
    action: "key.created",
    subject: input.name,
    detail: [input.role, input.context].filter(Boolean).join(" in "),
  };
  const { id } = await audited(db, actor, entry, (client) =>
    client.apiKey.create({
      data: {
        teamId: actor.teamId,
        userId: actor.userId,
        name: storable(input.name),
        hash: sha256(apiKey),
        prefix: apiKey.slice(0, 9),
        role: input.role,
        context: input.context,
        expiresAt: input.expiresInDays ? daysFromNow(input.expiresInDays) : null,
      },
    }),
  );
  return { id, apiKey };
}

function manageable(actor: Actor): { teamId: string; userId?: string } {
  return hasRight(actor.role, "administer") ? { teamId: actor.teamId } : { teamId: actor.teamId, userId: actor.userId };
}

export async function listApiKeys(db: Database, actor: Actor): Promise<ApiKeySummary[]> {
  const keys = await db.prisma.apiKey.findMany({
    where: manageable(actor),
    orderBy: { createdAt: "desc" },
    include: { owner: { select: { user: { select: { email: true } } } } },
  });
  return keys.map(({ id, name, prefix, role, context, owner, expiresAt, createdAt }) => ({
    id,
    name,
    prefix,
    role,
    context,
    owner: owner.user.email,
    expiresAt: expiresAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  }));
}

export async function revokeApiKey(db: Database, actor: Actor, id: string): Promise<void> {
  if (actor.apiKeyId && actor.apiKeyId !== id) requireRight(actor.role, "administer", "revoke another key with a key");
  const where = { id: requireUuid(id, "key"), ...manageable(actor) };
  const { name } = found(await db.prisma.apiKey.findFirst({ where }), "key");
  await audited(db, actor, { action: "key.revoked", subject: name }, async (client) => {
    await client.apiKey.deleteMany({ where });
    // Open streams check their caller again on this.
    await notify(client, [`config:${actor.teamId}`]);
  });
}

export function bearerToken(authorization: string | null | undefined): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
}

export function actorOfApiKey(db: Database, apiKey: string): Promise<Actor | undefined> {
  return actorOfLiveKey(db, "hash", sha256(apiKey));
}

/** Nothing if the key was revoked or has expired. */
export async function actorOfLiveKey(db: Database, column: "id" | "hash", value: string): Promise<Actor | undefined> {
  const [key] = await query<{
    id: string;
    teamId: string;
    userId: string;
    email: string;
    role: Role;
    ownerRole: Role;
    context: string | null;
  }>(
    db,
    `actor_of_key_${column}`,
    `SELECT k.id, k."teamId", k."userId", k.role, k.context, m.role AS "ownerRole", u.email
     FROM "ApiKey" k JOIN "Member" m USING ("teamId", "userId") JOIN "User" u ON u.id = k."userId"
     WHERE k.${column} = $1 AND (k."expiresAt" IS NULL OR k."expiresAt" > now())`,
    [value],
  );
  if (!key) return undefined;
  // A key is never stronger than its owner is now.
  const role = isAtLeast(key.ownerRole, key.role) ? key.role : key.ownerRole;
  return {
    teamId: key.teamId,
    userId: key.userId,
    email: key.email,
    role,
    apiKeyId: key.id,
    context: key.context ?? undefined,
  };
}
