import { setTimeout as sleep } from "node:timers/promises";
import { SlotworkError } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import { sha256 } from "../common/tokens.ts";
import { seal, unseal } from "../secrets/seal.ts";

/** A form can stay open over a weekend. */
const KEPT_MS = 7 * 86_400_000;
const WAIT = { tries: 40, ms: 250 };
const SEALED_FOR = "reply";

function earlierReply(requestKey: string, sealed: string, input: string): Response {
  const { inputHash, reply } = JSON.parse(unseal(requestKey, SEALED_FOR, sealed));
  if (inputHash !== sha256(input))
    throw new SlotworkError(
      "conflict",
      "Your earlier try did work, with what you had entered then, so nothing was done now. Check that, then send this again if it is still needed.",
    );
  return new Response(reply, { headers: { "content-type": "application/json", "cache-control": "no-store" } });
}

/**
 * Does a request once, however often it is sent, and gives each sending the first one's reply. One that failed is done again.
 * A reply can hold a new key, so it is sealed with `requestKey`, which is not stored.
 */
export async function replyOnce(
  db: Database,
  requestKey: string,
  input: string,
  handle: () => Promise<Response>,
): Promise<Response> {
  const where = { id: sha256(requestKey) };
  for (let tries = 0; tries < WAIT.tries; tries++) {
    if ((await db.prisma.reply.createMany({ data: where, skipDuplicates: true })).count > 0) {
      const response = await handle();
      if (response.ok) {
        const kept = JSON.stringify({ inputHash: sha256(input), reply: await response.clone().text() });
        await db.prisma.reply.updateMany({ where, data: { sealed: seal(requestKey, SEALED_FOR, kept) } });
      } else await db.prisma.reply.deleteMany({ where });
      return response;
    }
    const sealed = (await db.prisma.reply.findUnique({ where }))?.sealed;
    if (sealed) return earlierReply(requestKey, sealed, input);
    await sleep(WAIT.ms);
  }
  throw new SlotworkError(
    "conflict",
    "Your earlier try has not ended, and may have worked. Look before you try again.",
  );
}

export async function deleteOldReplies(db: Database): Promise<void> {
  await db.prisma.reply.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - KEPT_MS) } } });
}
