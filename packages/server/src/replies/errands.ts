// Only a worker calls out. A page that needs that done at once sends an errand, and waits for its reply.

import { setTimeout as sleep } from "node:timers/promises";
import type { Json } from "@slotwork/core/common";
import { SlotworkError } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import type { Jobs } from "@slotwork/db/queue";
import { addJob } from "@slotwork/db/queue";
import { seal, unseal } from "../secrets/seal.ts";
import { expectReply, keepReply, readReply } from "./between-processes.ts";

export interface UnsavedConnection {
  name: string;
  url: string;
  specUrl: string | null;
  sealedSecret: string | null;
}

/** What each errand is given, and what it gives back. */
export interface Errands {
  beginSignIn: { given: { connectionId: string; userId: string }; result: { url: string } };
  finishSignIn: {
    given: { connectionId: string; userId: string; email: string; sealedSecret: string; code: string; issuer?: string };
    result: null;
  };
  /** Tells the upstream that a grant is given up. */
  revokeGrant: { given: { connectionId: string; sealedSecret: string }; result: null };
  fetchClientDocument: { given: { url: string }; result: string };
  /** These two try settings that are not stored yet. */
  listTools: { given: UnsavedConnection; result: Json[] };
  fetchSpec: { given: UnsavedConnection; result: string };
}

export type ErrandHandlers = {
  [Name in keyof Errands]: (teamId: string, given: Errands[Name]["given"]) => Promise<Errands[Name]["result"]>;
};

const PATIENCE_MS = 45_000;
const POLL_MS = 100;

/** Queues an errand, and gives the id of its reply. */
export async function queueErrand<Name extends keyof Errands>(
  db: Database,
  teamId: string,
  name: Name,
  given: Errands[Name]["given"],
): Promise<string> {
  const id = await expectReply(db);
  await addJob(
    db.prisma,
    "errand",
    { id, teamId, sealed: seal(db.secretKey, teamId, JSON.stringify({ name, given })) },
    1,
  );
  return id;
}

export async function askWorker<Name extends keyof Errands>(
  db: Database,
  teamId: string,
  name: Name,
  given: Errands[Name]["given"],
): Promise<Errands[Name]["result"]> {
  const id = await queueErrand(db, teamId, name, given);
  try {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; ) {
      await sleep(POLL_MS);
      const reply = await readReply<{ result: Errands[Name]["result"] } | { problem: string }>(db, teamId, id);
      if (reply && "problem" in reply) throw new SlotworkError("invalid", reply.problem);
      if (reply) return reply.result;
    }
    throw new SlotworkError("unavailable", "No worker has answered in time. Try again.");
  } finally {
    await db.prisma.reply.deleteMany({ where: { id } });
  }
}

/** `explain` turns what went wrong into words for the person who waits. */
export async function doErrand(
  db: Database,
  { id, teamId, sealed }: Jobs["errand"],
  handlers: ErrandHandlers,
  explain: (error: unknown) => string,
): Promise<void> {
  if ((await db.prisma.reply.count({ where: { id } })) === 0) return;
  const { name, given } = JSON.parse(unseal(db.secretKey, teamId, sealed));
  const reply = await handlers[name as keyof Errands](teamId, given).then(
    (result) => ({ result }),
    (error: unknown) => ({ problem: explain(error) }),
  );
  await keepReply(db, teamId, id, reply);
}
