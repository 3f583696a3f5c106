import { randomUUID } from "node:crypto";
import { parseWith, SlotworkError } from "@slotwork/core/common";
import { signUpSchema } from "@slotwork/core/team";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import type { Database } from "../client/database.ts";
import { storable } from "../client/values.ts";
import { createGraph } from "../graphs/drafts.ts";
import type { Actor } from "./actor.ts";
import { createApiKey } from "./api-keys.ts";
import { exampleGraph } from "./example-graph.ts";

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

async function findOrCreateUser(db: Database, email: string, password: string): Promise<{ id: string; email: string }> {
  const existing = await db.prisma.user.findUnique({
    where: { email },
    include: { accounts: { where: { providerId: "credential" } } },
  });
  if (existing) {
    const hash = existing.accounts[0]?.password;
    if (hash && (await verifyPassword({ hash, password }))) return existing;
    throw new SlotworkError("invalid", `${email} already has an account, with another password.`);
  }
  const id = randomUUID();
  const account = { id: randomUUID(), accountId: id, providerId: "credential", password: await hashPassword(password) };
  return db.prisma.user.create({ data: { id, email, name: email, accounts: { create: account } } });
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

/** The operator's way to reset a password. It signs the person out everywhere. */
export async function resetPassword(db: Database, input: unknown): Promise<void> {
  const { email, password } = parseWith(signUpSchema.omit({ team: true }), input);
  const user = await db.prisma.user.findUnique({ where: { email } });
  if (!user) throw new SlotworkError("invalid", `There is no account for ${email}.`);
  const account = {
    id: randomUUID(),
    accountId: user.id,
    providerId: "credential",
    password: await hashPassword(password),
  };
  await db.prisma.user.update({
    where: { id: user.id },
    data: { sessions: { deleteMany: {} }, accounts: { deleteMany: { providerId: "credential" }, create: account } },
  });
}

/** Where sign-up is closed, an invited member must not get a team of their own, with its connections and invitations. */
export async function ownsATeamOrIsFirst(db: Database, userId: string): Promise<boolean> {
  const owned = await db.prisma.member.findFirst({ where: { userId, role: "owner" } });
  return owned !== null || (await db.prisma.team.findFirst({ select: { id: true } })) === null;
}
