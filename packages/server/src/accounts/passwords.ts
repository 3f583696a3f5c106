import { randomUUID } from "node:crypto";
import { parseWith, SlotworkError } from "@slotwork/core/common";
import { signUpSchema } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { hashPassword, verifyPassword } from "better-auth/crypto";

export async function findOrCreateUser(
  db: Database,
  email: string,
  password: string,
): Promise<{ id: string; email: string }> {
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

export async function hasPassword(db: Database, userId: string): Promise<boolean> {
  return (await db.prisma.account.count({ where: { userId, providerId: "credential" } })) > 0;
}

/** Once a password is set, no link that was sent before may set another. */
export async function revokeResetLinks(db: Database, userId: string): Promise<void> {
  await db.prisma.verification.deleteMany({ where: { value: userId } });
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
  await revokeResetLinks(db, user.id);
  await db.prisma.user.update({
    where: { id: user.id },
    data: { sessions: { deleteMany: {} }, accounts: { deleteMany: { providerId: "credential" }, create: account } },
  });
}
