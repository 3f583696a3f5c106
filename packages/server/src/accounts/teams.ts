import { parseWith } from "@slotwork/core/common";
import { exampleGraph } from "@slotwork/core/source";
import { signUpSchema } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";
import { requireRevision } from "../common/revision.ts";
import { changeTeamConfig } from "../config/team-config.ts";
import { createGraph } from "../graphs/drafts.ts";
import { createApiKey } from "./api-keys.ts";
import { findOrCreateUser } from "./passwords.ts";

/** Makes a team with its owner and a graph to try. */
export async function createTeam(db: Database, user: { id: string; email: string }, name: string): Promise<Actor> {
  const team = await db.prisma.team.create({
    data: {
      name: storable(name),
      members: { create: { userId: user.id, role: "owner" } },
      auditEntries: { create: { actor: user.email, action: "team.created", subject: storable(name) } },
    },
  });
  const actor: Actor = { teamId: team.id, userId: user.id, email: user.email, role: "owner" };
  await createGraph(db, actor, exampleGraph());
  return actor;
}

/** With `from`, only if the team is still called that. */
export async function renameTeam(db: Database, actor: Actor, name: string, from?: string): Promise<void> {
  await changeTeamConfig(db, actor.teamId, async (client) => {
    const where = { id: actor.teamId };
    const before = await client.team.findUniqueOrThrow({ where, select: { name: true, firstName: true } });
    if (before.name !== name) requireRevision(from, before.name, "the team's name");
    await client.team.update({
      where,
      data: { name: storable(name), firstName: before.firstName ?? before.name },
      select: { id: true },
    });
    await audit(client, actor, { action: "team.renamed", subject: name, detail: `was ${before.name}` });
  });
}

/** A new team, its owner and a key, with no browser. */
export async function bootstrapTeam(db: Database, input: unknown): Promise<{ apiKey: string; actor: Actor }> {
  const { email, password, team } = parseWith(signUpSchema, input);
  const actor = await createTeam(db, await findOrCreateUser(db, email, password), team);
  const { apiKey } = await createApiKey(db, actor, { name: "Bootstrap", role: "owner" });
  return { apiKey, actor };
}

export async function hasAnyUser(db: Database): Promise<boolean> {
  return (await db.prisma.user.findFirst({ select: { id: true } })) !== null;
}

/** Where sign-up is closed, an invited member must not get a team of their own, with its connections and invitations. */
export async function ownsATeamOrIsFirst(db: Database, userId: string): Promise<boolean> {
  const owned = await db.prisma.member.findFirst({ where: { userId, role: "owner" } });
  return owned !== null || (await db.prisma.team.findFirst({ select: { id: true } })) === null;
}

export async function teamsOfUser(db: Database, userId: string): Promise<{ id: string; name: string }[]> {
  return db.prisma.team.findMany({
    where: { members: { some: { userId } } },
    select: { id: true, name: true },
    orderBy: { createdAt: "asc" },
  });
}
