import { invalidInput } from "@slotwork/core/common";
import type { FollowUp } from "@slotwork/core/run";
import type { Role, TeamContext } from "@slotwork/core/team";
import { hasRight, mayRead } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";

export async function requireAnswerer(
  db: Database,
  teamId: string,
  email: string,
  context?: TeamContext,
): Promise<Actor> {
  const member = await db.prisma.member.findFirst({ where: { teamId, user: { email } } });
  if (!member || !hasRight(member.role as Role, "run"))
    throw invalidInput([{ path: ["assignee"], message: `${email} is not a member of this team who may answer.` }]);
  const person = { teamId, userId: member.userId, email, role: member.role as Role };
  if (!mayRead(context, person))
    throw invalidInput([{ path: ["assignee"], message: `${email} may not read the context "${context?.name}".` }]);
  return person;
}

export async function refuseBadFollowUp(
  db: Database,
  teamId: string,
  { assignee, assignees, reportTo }: FollowUp,
  context: TeamContext | undefined,
): Promise<void> {
  for (const email of [assignee ?? [], Object.values(assignees ?? {})].flat())
    await requireAnswerer(db, teamId, email, context);
  if (reportTo && (await db.prisma.endpoint.count({ where: { teamId, name: storable(reportTo) } })) === 0)
    throw invalidInput([{ path: ["reportTo"], message: `The team has no endpoint named "${reportTo}".` }]);
}
