import type { Json } from "@slotwork/core/common";
import { exceedsBytes, truncate } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import { notifySql, query, storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { readableRows } from "../access/context-access.ts";
import { authorizeTrigger } from "../access/run-access.ts";

/** Those with a wrong signature are counted apart, so that they push out no real one. */
const MOST_KEPT = 20;
const LARGEST_KEPT_BYTES = 256 * 1024;

/** One request to a webhook, and what became of it. */
export interface Arrival {
  id: string;
  outcome: "started" | "repeated" | "ignored" | "challenge" | "unverified" | "refused";
  reason: string;
  runId: string | null;
  /** The sender's name for the event. */
  event: string | null;
  /** Null if it was unverified, unreadable or over 256 KB. */
  body: Json | null;
  createdAt: string;
}

export type NewArrival = Pick<Arrival, "outcome" | "reason"> & Partial<Pick<Arrival, "runId" | "event" | "body">>;

export async function noteArrival(
  db: Database,
  { id, teamId }: { id: string; teamId: string },
  context: string | undefined,
  { outcome, reason, runId, event, body }: NewArrival,
): Promise<void> {
  const json = body === undefined ? undefined : JSON.stringify(body);
  await query(
    db,
    "note_arrival",
    `WITH webhook AS (SELECT id, "teamId" FROM "Trigger" WHERE id = $1 AND "teamId" = $2 FOR KEY SHARE),
     old AS (
       DELETE FROM "Arrival" WHERE id IN (
         SELECT id FROM "Arrival" WHERE id IN (
           SELECT id FROM "Arrival" WHERE "triggerId" = $1 AND (outcome = 'unverified') = ($3 = 'unverified')
           ORDER BY id DESC OFFSET ${MOST_KEPT - 1})
         FOR UPDATE SKIP LOCKED)),
     noted AS (
       INSERT INTO "Arrival" ("triggerId", outcome, reason, "runId", event, body, context)
       SELECT id, $3, $4, $5, $6, $7, coalesce($8, (SELECT "defaultContext" FROM "Team" WHERE id = $2)) FROM webhook)
     SELECT ${notifySql(`'team:' || "teamId"`)} FROM webhook`,
    [
      id,
      teamId,
      outcome,
      storable(truncate(reason, 2000)),
      runId,
      event && storable(truncate(event, 100)),
      json && !exceedsBytes(json, LARGEST_KEPT_BYTES) ? json : null,
      context || null,
    ],
  );
}

/** Newest first. They are for whoever may change the webhook. */
export async function listArrivals(db: Database, actor: Actor, webhookId: string): Promise<Arrival[]> {
  const { id: triggerId } = await authorizeTrigger(db, actor, "webhook", webhookId, "stop");
  const rows = await db.prisma.arrival.findMany({
    where: { triggerId, ...(await readableRows(db, actor)) },
    omit: { triggerId: true, context: true },
    orderBy: { id: "desc" },
    take: 2 * MOST_KEPT,
  });
  return rows.map(({ id, outcome, body, createdAt, ...arrival }) => ({
    ...arrival,
    id: String(id),
    outcome: outcome as Arrival["outcome"],
    body: JSON.parse(body ?? "null"),
    createdAt: createdAt.toISOString(),
  }));
}
