import { isSlotworkError, SlotworkError, truncate } from "@slotwork/core/common";
import type { OAuthSettings } from "@slotwork/core/connection";
import { needsSignIn } from "@slotwork/core/connection";
import type { NeededGrant } from "@slotwork/core/run";
import { hasRight, requireRight } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { actorOfUser } from "../access/authenticate.ts";
import { audited } from "../audit/audit.ts";
import { found, requireUuid } from "../common/found.ts";
import { requireRevision, staleError } from "../common/revision.ts";
import { sha256 } from "../common/tokens.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { askWorker, queueErrand } from "../replies/errands.ts";
import { TEAM } from "./stored-grants.ts";

export interface GrantSummary {
  id: string;
  connectionId: string;
  connection: string;
  /** Null for the team's. */
  person: string | null;
  connectedBy: string;
  scope: string;
  /** What the upstream has asked for beyond that. Connecting again grants it. */
  lackingScope: string | null;
  createdAt: string;
}

/** A person sees the team's grants and their own, and an admin everyone's. */
export async function listGrants(db: Database, { teamId, userId, role }: Actor): Promise<GrantSummary[]> {
  const grants = await db.prisma.grant.findMany({
    where: { teamId, holder: hasRight(role, "administer") ? undefined : { in: [TEAM, userId] } },
    select: {
      ...{ id: true, connectionId: true, connectedBy: true, scope: true, lackingScope: true, createdAt: true },
      connection: { select: { name: true } },
      member: { select: { user: { select: { email: true } } } },
    },
    orderBy: { createdAt: "asc" },
  });
  return grants.map(({ connection, member, createdAt, ...grant }) => ({
    ...grant,
    connection: connection.name,
    person: member?.user.email ?? null,
    createdAt: createdAt.toISOString(),
  }));
}

async function requireMayConnect(db: Database, actor: Actor, connectionId: string): Promise<OAuthSettings> {
  const { connections } = await loadTeamConfig(db, actor.teamId);
  const { auth } = found(
    connections.find(({ id }) => id === connectionId),
    "connection",
  );
  if (!needsSignIn(auth)) throw new SlotworkError("invalid", "Nobody has to sign in to this connection.");
  requireRight(actor.role, auth.per === "team" ? "administer" : "run", `connect for the ${auth.per}`);
  return auth;
}

/**
 * Gives the address at which the person signs in. It works only in a browser where they are signed in to Slotwork.
 * `per` is whom they mean to sign in for. Without `replace`, a grant that still serves stays.
 */
export async function beginConnecting(
  db: Database,
  actor: Actor,
  { connectionId, per, replace = true }: { connectionId: string; per?: OAuthSettings["per"]; replace?: boolean },
): Promise<{ url: string }> {
  const auth = await requireMayConnect(db, actor, connectionId);
  requireRevision(per, auth.per, "whom this connection signs in for");
  const needed = { connectionId, person: auth.per === "person" ? actor.email : undefined };
  if (!replace && !(await isStillNeeded(db, actor.teamId, needed))) throw staleError("who is connected");
  return askWorker(db, actor.teamId, "beginSignIn", { connectionId, userId: actor.userId });
}

/** Takes a person's return from an OAuth server. It counts once, and only from whoever set out. */
export async function finishConnecting(
  db: Database,
  userId: string,
  query: URLSearchParams,
): Promise<{ teamId: string; connectionId: string; problem?: string } | undefined> {
  const where = { hash: sha256(query.get("state") ?? ""), userId, expiresAt: { gt: new Date() } };
  const signIn = await db.prisma.signIn.findFirst({ where });
  if (!signIn || (await db.prisma.signIn.deleteMany({ where })).count === 0) return undefined;
  const { teamId, connectionId, sealedSecret } = signIn;
  const code = query.get("code");
  try {
    if (!code)
      throw new SlotworkError(
        "invalid",
        `Its OAuth server answered "${truncate(query.get("error") ?? "", 60).replace(/\W/g, "_")}".`,
      );
    const member = await actorOfUser(db, userId, teamId);
    const actor = found(member?.teamId === teamId ? member : undefined, "member");
    await requireMayConnect(db, actor, connectionId);
    const given = {
      connectionId,
      userId,
      email: actor.email,
      sealedSecret,
      code,
      issuer: query.get("iss") ?? undefined,
    };
    await askWorker(db, teamId, "finishSignIn", given);
    return { teamId, connectionId };
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
    return { teamId, connectionId, problem: error.message };
  }
}

export async function revokeGrant(db: Database, actor: Actor, id: string): Promise<void> {
  const { teamId, userId, role } = actor;
  const where = { teamId, id: requireUuid(id, "grant"), userId: hasRight(role, "administer") ? undefined : userId };
  const { connection, connectionId, connectedBy, sealedSecret } = found(
    await db.prisma.grant.findFirst({ where, include: { connection: { select: { name: true } } } }),
    "grant",
  );
  const entry = { action: "grant.revoked", subject: connection.name, detail: `given by ${connectedBy}` };
  await audited(db, actor, entry, async (client) => {
    await client.grant.deleteMany({ where });
    // Workers close the streams that they opened with it.
    await notify(client, [`config:${teamId}`, `team:${teamId}`]);
  });
  await queueErrand(db, teamId, "revokeGrant", { connectionId, sealedSecret });
}

/** Whether a call would still have to wait for this grant. */
export async function isStillNeeded(
  db: Database,
  teamId: string,
  { connectionId, person }: Pick<NeededGrant, "connectionId" | "person">,
): Promise<boolean> {
  const auth = (await loadTeamConfig(db, teamId)).connections.find(({ id }) => id === connectionId)?.auth ?? null;
  if (!needsSignIn(auth) || (auth.per === "person") !== (person !== undefined)) return false;
  const holder = person === undefined ? { holder: TEAM } : { member: { user: { email: person } } };
  return (await db.prisma.grant.count({ where: { teamId, connectionId, lackingScope: null, ...holder } })) === 0;
}
