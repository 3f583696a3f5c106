import type { Role } from "@slotwork/core/team";
import { isAtLeast } from "@slotwork/core/team";
import type { Database, Lookup } from "@slotwork/db/client";
import { gatheredLookup } from "@slotwork/db/client";
import * as z from "zod";
import { sha256 } from "../common/tokens.ts";
import type { Actor } from "./actor.ts";

/** Where rights are not read for each use, they are read again after this long, so that a change holds within a second. */
export const RIGHTS_FRESH_MS = 500;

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

interface KeyRow {
  id: string;
  teamId: string;
  userId: string;
  email: string;
  role: Role;
  ownerRole: Role;
  context: string | null;
}

function liveKeyBy(column: "id" | "hash"): Lookup<KeyRow> {
  return gatheredLookup(
    `key_by_${column}`,
    { value: "text" },
    `SELECT k.id, k."teamId", k."userId", k.role, k.context, m.role AS "ownerRole", u.email
     FROM "ApiKey" k JOIN "Member" m USING ("teamId", "userId") JOIN "User" u ON u.id = k."userId"
     WHERE k.${column} = asked.value AND (k."expiresAt" IS NULL OR k."expiresAt" > now())`,
  );
}

const LIVE_KEY_BY = { id: liveKeyBy("id"), hash: liveKeyBy("hash") };

/** Nothing if the key was revoked or has expired. */
export async function actorOfLiveKey(db: Database, column: "id" | "hash", value: string): Promise<Actor | undefined> {
  const key = await LIVE_KEY_BY[column](db, [value]);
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
