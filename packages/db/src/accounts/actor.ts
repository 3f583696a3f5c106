import type { Role } from "@slotwork/core/team";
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

export async function teamOf(db: Database, actor: Actor): Promise<{ id: string; name: string }> {
  return db.prisma.team.findUniqueOrThrow({ where: { id: actor.teamId }, select: { id: true, name: true } });
}
