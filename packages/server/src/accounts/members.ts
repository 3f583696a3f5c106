import { SlotworkError } from "@slotwork/core/common";
import type { Role } from "@slotwork/core/team";
import { hasRight, isAtLeast } from "@slotwork/core/team";
import type { Database, Transaction } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";
import { found } from "../common/found.ts";
import { requireRevision } from "../common/revision.ts";
import { changeTeamConfig } from "../config/team-config.ts";
import { cancelRuns } from "../runs/control-runs.ts";

export function requireRoleWithin(actor: Actor, role: Role): void {
  if (!isAtLeast(actor.role, role))
    throw new SlotworkError("forbidden", `Only someone with the ${role} role can give it or take it away.`);
}

/** When and by whom a person was last removed from a team, and what the team is called. They may have come back and left. */
export async function lastRemoval(
  db: Database,
  teamId: string,
  email: string,
): Promise<{ team: string; by: string; at: Date; hasLeftSince: boolean } | undefined> {
  const entry = await db.prisma.auditEntry.findFirst({
    where: { teamId: storable(teamId), action: "member.removed", subject: email },
    orderBy: { id: "desc" },
    include: { team: { select: { name: true } } },
  });
  if (!entry) return undefined;
  const where = { teamId: entry.teamId, action: "member.left", subject: email, id: { gt: entry.id } };
  const hasLeftSince = (await db.prisma.auditEntry.count({ where })) > 0;
  return { team: entry.team.name, by: entry.actor, at: entry.createdAt, hasLeftSince };
}

async function cancelBatchesOf(client: Transaction, teamId: string, email: string): Promise<void> {
  const unfinished = await client.run.groupBy({
    by: ["batchId"],
    where: { teamId, startedBy: email, batchId: { not: null }, endedAt: null },
  });
  for (const { batchId } of unfinished) if (batchId) await cancelRuns(client, teamId, "batchId", [batchId]);
}

/** Gives a member another role, or with none removes them, and their keys, schedules and webhooks too. */
export async function changeMember(
  db: Database,
  actor: Actor,
  userId: string,
  role: Role | undefined,
  from?: Role,
): Promise<void> {
  const { teamId } = actor;
  await changeTeamConfig(db, teamId, async (client, revision) => {
    const where = { teamId_userId: { teamId, userId: storable(userId) } };
    const member = found(await client.member.findUnique({ where, include: { user: true } }), "member");
    requireRoleWithin(actor, member.role as Role);
    if (role) requireRoleWithin(actor, role);
    if (role === member.role) return;
    requireRevision(from, member.role, `the role of ${member.user.email}`);
    await (role ? client.member.update({ where, data: { role } }) : client.member.delete({ where }));
    if (!role) {
      await client.invitation.deleteMany({ where: { teamId, email: member.user.email } });
      await client.$executeRaw`UPDATE "Group" SET members = array_remove(members, ${member.user.email}), revision = ${revision}
        WHERE "teamId" = ${teamId} AND ${member.user.email} = ANY(members)`;
    }
    // A link that they made would otherwise give them their old role back.
    if (!role || !isAtLeast(role, member.role as Role))
      await client.invitation.deleteMany({ where: { teamId, invitedBy: member.user.email } });
    if ((await client.member.count({ where: { teamId, role: "owner" } })) === 0)
      throw new SlotworkError("conflict", "A team needs an owner. Make someone else one first.");
    await audit(client, actor, {
      action: role ? "member.role_changed" : userId === actor.userId ? "member.left" : "member.removed",
      subject: member.user.email,
      detail: role ? `${member.role} → ${role}` : member.role,
    });
    // Rows would go on starting in the name of someone who may no longer start a run.
    if (!role || !hasRight(role, "run")) await cancelBatchesOf(client, teamId, member.user.email);
  });
}
