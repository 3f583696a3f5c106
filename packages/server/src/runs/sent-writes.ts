import { quoteList } from "@slotwork/core/common";
import type { Address, EventOf, RunEvent } from "@slotwork/core/run";
import { parentAddress } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { AuthorizedRun } from "../access/run-access.ts";
import { readEventPart } from "./read-events.ts";

export interface SentWrite {
  check: EventOf<"call.checked">;
  sentAt: number;
  /** The event that ended it, if one did. */
  end?: RunEvent["type"];
}

/** What a cancelled run keeps in place of a result. */
export interface Cancellation {
  note: string;
}

/** The writes that went out. A large argument has only its beginning. */
export async function readSentWrites(db: Database, run: AuthorizedRun): Promise<SentWrite[]> {
  const keep = ({ type }: RunEvent): boolean => type.startsWith("call.");
  const checks = new Map<Address, SentWrite["check"]>();
  const writes = new Map<Address, SentWrite>();
  for (let [afterSeq, hasMore] = [0, true]; hasMore; ) {
    const part = await readEventPart(db, run, { afterSeq, keep, largestValue: 0 });
    for (const { event, time } of part.events) {
      const [call, sent] = [parentAddress(event.at), writes.get(event.at)];
      const check = checks.get(call);
      if (event.type === "call.checked") checks.set(call, event);
      else if (event.type === "call.sent" && check) writes.set(event.at, { check, sentAt: time });
      // Either means that it had no effect.
      else if (event.type === "call.stale" || event.type === "call.paused") writes.delete(event.at);
      else if (sent) sent.end = event.type;
    }
    [afterSeq, hasMore] = [part.events.at(-1)?.seq ?? afterSeq, part.hasMore];
  }
  return [...writes.values()];
}

/** Whoever runs a cancelled row again must know what it has done already. False if that was noted before. */
export async function noteSentWrites(
  db: Database,
  { id, teamId, result }: AuthorizedRun,
  writes: SentWrite[],
): Promise<boolean> {
  const tools = quoteList([...new Set(writes.map(({ check }) => check.tool?.title ?? check.name))]);
  const count = writes.length === 1 ? "a write" : `${writes.length} writes`;
  const isUnknown = writes.some(({ end }) => end !== "call.finished");
  const note = `Before it was cancelled, it sent ${count} to ${tools}.${isUnknown ? " Not every result came, so check what took effect." : ""}`;
  const noted = JSON.stringify({ note } satisfies Cancellation);
  if (result === noted) return false;
  const { count: changed } = await db.prisma.run.updateMany({
    where: { id, teamId, status: "cancelled", result },
    data: { result: noted },
  });
  await notify(db.prisma, [`team:${teamId}`]);
  return changed > 0;
}

/** Those of these runs that may have sent a write. */
export async function runsThatWrote(db: Database, teamId: string, ids: string[]): Promise<string[]> {
  const { rows } = await db.pool.query<{ id: string }>(
    `SELECT id FROM "Run" r WHERE id = ANY($2::uuid[]) AND "teamId" = $1
       AND EXISTS (SELECT FROM "RunEvent" WHERE "runId" = r.id AND event LIKE '{"type":"call.sent"%')`,
    [teamId, ids],
  );
  return rows.map(({ id }) => id);
}
