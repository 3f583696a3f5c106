import { invalidInput, SlotworkError } from "@slotwork/core/common";
import type { Role } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audit, audited } from "../audit/audit.ts";
import { requireUuid } from "../common/found.ts";
import { daysFromNow } from "../common/time.ts";
import { newToken, sha256 } from "../common/tokens.ts";
import { queueMail } from "../notices/mail.ts";
import { lastRemoval, requireRoleWithin } from "./members.ts";

export interface Invitation {
  id: string;
  role: string;
  email: string | null;
  invitedBy: string;
  expiresAt: string;
  /** What became of its mail: queued, sent or refused. A refused one is tried again. */
  mail: string | null;
}

const INVITATION_DAYS = 7;

/** Gives the link once. Its mail is queued too, if it names an address and `byMail` is set. */
export async function createInvitation(
  db: Database,
  actor: Actor,
  { role, email }: { role: Role; email?: string },
  origin: string,
  byMail: boolean,
): Promise<{ id: string; link: string; mailed: boolean }> {
  requireRoleWithin(actor, role);
  if (email && (await db.prisma.member.count({ where: { teamId: actor.teamId, user: { email } } })))
    throw invalidInput([{ path: ["email"], message: `${email} is a member already. Change their role instead.` }]);
  const token = newToken("swi");
  const link = `${origin}/invite/${token}`;
  return audited(
    db,
    actor,
    { action: "member.invited", subject: email ?? "anyone with the link", detail: role },
    async (client) => {
      const { id, team } = await client.invitation.create({
        data: {
          teamId: actor.teamId,
          hash: sha256(token),
          role,
          email,
          invitedBy: actor.email,
          mail: email && byMail ? "queued" : null,
          expiresAt: daysFromNow(INVITATION_DAYS),
        },
        include: { team: { select: { name: true } } },
      });
      if (!email || !byMail) return { id, link, mailed: false };
      await queueMail(
        db,
        client,
        {
          to: email,
          subject: `Join ${team.name} on Slotwork`,
          text: `${actor.email} invites you to ${team.name} as ${role}. The link works once, for ${INVITATION_DAYS} days.\n\n${link}`,
        },
        id,
      );
      return { id, link, mailed: true };
    },
  );
}

export async function noteInvitationMail(db: Database, id: string, mail: "sent" | "refused"): Promise<void> {
  for (const { teamId } of await db.prisma.invitation.updateManyAndReturn({ where: { id }, data: { mail } }))
    await notify(db.prisma, [`team:${teamId}`]);
}

export async function listInvitations(db: Database, actor: Actor): Promise<Invitation[]> {
  const rows = await db.prisma.invitation.findMany({
    where: { teamId: actor.teamId, expiresAt: { gt: new Date() } },
    omit: { hash: true, teamId: true },
    orderBy: { expiresAt: "desc" },
  });
  return rows.map((row) => ({ ...row, expiresAt: row.expiresAt.toISOString() }));
}

export async function revokeInvitation(db: Database, actor: Actor, id: string): Promise<void> {
  const where = { teamId: actor.teamId, id: requireUuid(id, "invitation") };
  const gone = new SlotworkError(
    "not_found",
    "This invitation was used or revoked already. Check who the members are.",
  );
  const invitation = await db.prisma.invitation.findFirst({ where });
  if (!invitation) throw gone;
  const entry = { action: "member.invitation_revoked", subject: invitation.email ?? "anyone with the link" };
  await audited(db, actor, entry, async (client) => {
    if ((await client.invitation.deleteMany({ where })).count === 0) throw gone;
  });
}

export async function findInvitation(
  db: Database,
  token: string,
): Promise<
  | { id: string; teamId: string; team: string; role: string; email: string | null; invitedBy: string; madeAt: number }
  | undefined
> {
  const row = await db.prisma.invitation.findFirst({
    where: { hash: sha256(token), expiresAt: { gt: new Date() } },
    include: { team: { select: { name: true } } },
  });
  return row
    ? {
        id: row.id,
        teamId: row.teamId,
        team: row.team.name,
        role: row.role,
        email: row.email,
        invitedBy: row.invitedBy,
        madeAt: row.expiresAt.getTime() - INVITATION_DAYS * 86_400_000,
      }
    : undefined;
}

export async function acceptInvitation(
  db: Database,
  user: { id: string; email: string },
  token: string,
): Promise<{ teamId: string; wasMember: boolean }> {
  const spent = new SlotworkError("not_found", "This invitation was used, revoked or has expired. Ask for a new one.");
  const invitation = await findInvitation(db, token);
  if (!invitation) throw spent;
  const { id, teamId, role, email, invitedBy, madeAt } = invitation;
  if (email && email !== user.email) throw new SlotworkError("forbidden", `This invitation is for ${email}.`);
  if (((await lastRemoval(db, teamId, user.email))?.at.getTime() ?? 0) >= madeAt)
    throw new SlotworkError(
      "forbidden",
      "You were removed from this team after this invitation was made. Ask for a new one.",
    );
  const wasMember = await db.prisma.$transaction(async (client) => {
    const { count } = await client.member.createMany({ data: { teamId, userId: user.id, role }, skipDuplicates: true });
    // A member who opens the link does not use it up.
    if (count === 0) return true;
    if ((await client.invitation.deleteMany({ where: { id } })).count === 0) throw spent;
    await audit(
      client,
      { teamId, email: user.email },
      { action: "member.joined", subject: user.email, detail: `${role}, invited by ${invitedBy}` },
    );
    await notify(client, [`config:${teamId}`]);
    return false;
  });
  return { teamId, wasMember };
}
