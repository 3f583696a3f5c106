import { SlotworkError } from "@slotwork/core/common";
import type { Role } from "@slotwork/core/team";
import type { Policy, TeamContext } from "@slotwork/core/visibility";
import { contextChain, isAmong } from "@slotwork/core/visibility";
import type { Database } from "../client/database.ts";

/** Who is acting, and in which team. Every query takes its team from here. */
export interface Actor {
  teamId: string;
  userId: string;
  email: string;
  role: Role;
  apiKeyId?: string;
  /** The context that the key is bound to. */
  context?: string;
}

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

export async function teamsOfUser(db: Database, userId: string): Promise<{ id: string; name: string }[]> {
  return db.prisma.team.findMany({
    where: { members: { some: { userId } } },
    select: { id: true, name: true },
    orderBy: { createdAt: "asc" },
  });
}

/** The context that holds for this actor: their key's, the one that they name, or else the team's default. */
export function contextOf(policy: Policy, actor: Actor, named: string | undefined): TeamContext | undefined {
  if (actor.context && named && named !== actor.context)
    throw new SlotworkError("forbidden", `This key is bound to the context "${actor.context}".`);
  const name = actor.context ?? (named || policy.defaultContext);
  const context = name === undefined ? undefined : contextChain(policy.contexts, name).at(-1);
  if (!isAmong(context?.runners, actor))
    throw new SlotworkError("forbidden", `You are not among those who may run in the context "${name}".`);
  return context;
}
