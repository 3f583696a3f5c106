import { setTimeout as sleep } from "node:timers/promises";
import { SlotworkError, tryParseJson } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import * as z from "zod";
import { sha256 } from "../common/tokens.ts";
import { seal, unseal } from "../secrets/seal.ts";
import { hasRemovalAfter, lastEntryId } from "./removals.ts";

/** A form can stay open over a weekend. */
const KEPT_MS = 7 * 86_400_000;
const WAIT = { tries: 40, ms: 250 };
const SEALED_FOR = "reply";

interface RepeatableRequest {
  key: string;
  teamId: string | undefined;
  input: string;
}

/** The page reads the outcome, to know whether its next try is a new one. */
function refusal(outcome: "other" | "deleted" | "open", message: string): SlotworkError {
  return new SlotworkError("conflict", message, [{ path: ["earlierTry", outcome], message }]);
}

const namedSchema = z.object({ name: z.string(), title: z.string(), email: z.string() }).partial();

/** What a person would know a request by. */
function subjectOf(input: string): string | undefined {
  const { name, title, email } = namedSchema.safeParse(tryParseJson(input)).data ?? {};
  return title ?? name ?? email;
}

async function earlierReply(
  db: Database,
  { key, teamId, input }: RepeatableRequest,
  sealed: string,
): Promise<Response> {
  const { inputHash, subject, lastEntry, reply } = JSON.parse(unseal(key, SEALED_FOR, sealed));
  if (inputHash !== sha256(input))
    throw refusal(
      "other",
      `This was not done. An earlier try whose reply was lost did work${subject ? ` ("${subject}")` : ""}, and this one differs from it. Check that, then send this again if it is still needed.`,
    );
  if (teamId && (await hasRemovalAfter(db, teamId, lastEntry)))
    throw refusal(
      "deleted",
      "Your earlier try did work, but something was deleted since, so nothing was done now. If what you made is gone, send this again.",
    );
  return new Response(reply, {
    headers: { "content-type": "application/json", "cache-control": "no-store", "idempotent-replayed": "true" },
  });
}

/**
 * Does a request once, however often it is sent, and gives each sending the first one's reply. One that failed is done again.
 * A reply can hold a new key, so it is sealed with the request's `key`, which is not stored.
 */
export async function replyOnce(
  db: Database,
  request: RepeatableRequest,
  handle: () => Promise<Response>,
): Promise<Response> {
  const { key, teamId, input } = request;
  const where = { id: sha256(key) };
  for (let tries = 0; tries < WAIT.tries; tries++) {
    if ((await db.prisma.reply.createMany({ data: where, skipDuplicates: true })).count > 0) {
      const response = await handle();
      if (response.ok) {
        const lastEntry = teamId && (await lastEntryId(db, teamId));
        const kept = JSON.stringify({
          inputHash: sha256(input),
          subject: subjectOf(input),
          lastEntry,
          reply: await response.clone().text(),
        });
        await db.prisma.reply.updateMany({ where, data: { sealed: seal(key, SEALED_FOR, kept) } });
      } else await db.prisma.reply.deleteMany({ where });
      return response;
    }
    const sealed = (await db.prisma.reply.findUnique({ where }))?.sealed;
    if (sealed) return earlierReply(db, request, sealed);
    await sleep(WAIT.ms);
  }
  throw refusal("open", "Your earlier try has not ended, and may have worked. Look before you try again.");
}

export async function deleteOldReplies(db: Database): Promise<void> {
  await db.prisma.reply.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - KEPT_MS) } } });
}
