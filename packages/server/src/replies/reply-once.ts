import { setTimeout as sleep } from "node:timers/promises";
import { SlotworkError } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import { sha256 } from "../common/tokens.ts";
import { seal, unseal } from "../secrets/seal.ts";

const KEPT_MS = 3_600_000;
const WAIT = { tries: 40, ms: 250 };
const SEALED_FOR = "reply";

/**
 * Does a request once, however often it is sent, and gives each sending the first one's reply. One that failed is done again.
 * A reply can hold a new key, so it is sealed with `requestKey`, which is not stored.
 */
export async function replyOnce(db: Database, requestKey: string, handle: () => Promise<Response>): Promise<Response> {
  const where = { id: sha256(requestKey) };
  for (let tries = 0; tries < WAIT.tries; tries++) {
    if ((await db.prisma.reply.createMany({ data: where, skipDuplicates: true })).count > 0) {
      const response = await handle();
      if (!response.ok) await db.prisma.reply.deleteMany({ where });
      else
        await db.prisma.reply.updateMany({
          where,
          data: { sealed: seal(requestKey, SEALED_FOR, await response.clone().text()) },
        });
      return response;
    }
    const sealed = (await db.prisma.reply.findUnique({ where }))?.sealed;
    if (sealed)
      return new Response(unseal(requestKey, SEALED_FOR, sealed), {
        headers: { "content-type": "application/json", "cache-control": "no-store" },
      });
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
