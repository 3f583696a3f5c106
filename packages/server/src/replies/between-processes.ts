// What one process leaves for another, which waits for it.

import { randomUUID } from "node:crypto";
import type { Database, Notifications } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import { sha256 } from "../common/tokens.ts";
import { seal, unseal } from "../secrets/seal.ts";

/** Gives the id under which a reply can be left. */
export async function expectReply(db: Database): Promise<string> {
  return (await db.prisma.reply.create({ data: { id: randomUUID() } })).id;
}

export async function keepReply(db: Database, teamId: string, id: string, reply: unknown): Promise<void> {
  const sealed = seal(db.secretKey, teamId, JSON.stringify(reply));
  await db.prisma.reply.updateMany({ where: { id }, data: { sealed } });
  await notify(db.prisma, [`reply:${id}`]);
}

export async function readReply<T>(db: Database, teamId: string, id: string): Promise<T | undefined> {
  const sealed = (await db.prisma.reply.findUnique({ where: { id } }))?.sealed;
  return sealed ? JSON.parse(unseal(db.secretKey, teamId, sealed)) : undefined;
}

const signalId = (name: string): string => sha256(`signal ${name}`);

/** Tells whichever process listens for this name. It is stored, since a notification alone is only a hint. */
export async function sendSignal(db: Database, name: string): Promise<void> {
  await db.prisma.reply.createMany({ data: { id: signalId(name) }, skipDuplicates: true });
  await notify(db.prisma, [`reply:${signalId(name)}`]);
}

/** Gives the function that stops listening. */
export function onSignal(db: Database, notifications: Notifications, name: string, listener: () => void): () => void {
  const id = signalId(name);
  return notifications.on(`reply:${id}`, () => {
    db.prisma.reply.deleteMany({ where: { id } }).then(
      ({ count }) => count > 0 && listener(),
      () => {},
    );
  });
}
