import { SlotworkError } from "@slotwork/core/common";
import type { ApiKeyInput } from "@slotwork/core/team";
import { hasRight, isAtLeast, requireRight } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { notify, storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { contextOf } from "../access/context-access.ts";
import { audited } from "../audit/audit.ts";
import { found, requireUuid } from "../common/found.ts";
import { daysFromNow } from "../common/time.ts";
import { newToken, sha256 } from "../common/tokens.ts";
import { loadTeamConfig } from "../config/team-config.ts";

export interface ApiKeySummary {
  id: string;
  name: string;
  prefix: string;
  role: string;
  context: string | null;
  owner: string;
  /** It is an MCP client that signed in. */
  isClient: boolean;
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
  return keys.map(({ id, name, prefix, role, context, owner, clientId, expiresAt, createdAt }) => ({
    id,
    name,
    prefix,
    role,
    context,
    owner: owner.user.email,
    isClient: clientId !== null,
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
