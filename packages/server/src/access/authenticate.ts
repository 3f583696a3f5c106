import type { Role } from "@slotwork/core/team";
import { isAtLeast } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { query } from "@slotwork/db/client";
import { z } from "zod";
import { sha256 } from "../common/tokens.ts";
import type { Actor } from "./actor.ts";

/** A person in the team that they asked for, or else in their first. */
export async function actorOfUser(db: Database, userId: string, teamId?: string): Promise<Actor | undefined> {
  const members = await db.prisma.member.findMany({
    where: { userId },
    orderBy: { createdAt: "asc" },
    include: { user: { select: { email: true } } },
  });
  const member = members.find((candidate) => candidate.teamId === teamId) ?? members[0];
  return member && { teamId: member.teamId, userId, email: member.user.email, role: member.role as Role };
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

/** The team that has a graph, a run, a batch or a connection, if this person is in it. */
export async function teamHolding(
  db: Database,
  userId: string,
  kind: "graph" | "run" | "batch" | "connection",
  id: string,
): Promise<string | undefined> {
  if (!z.guid().safeParse(id).success) return undefined;
  const search = { where: { id, team: { members: { some: { userId } } } }, select: { teamId: true } } as const;
  const { graph, run, batch, connection } = db.prisma;
  return (
    await {
      graph: () => graph.findFirst(search),
      run: () => run.findFirst(search),
      batch: () => batch.findFirst(search),
      connection: () => connection.findFirst(search),
    }[kind]()
  )?.teamId;
}
