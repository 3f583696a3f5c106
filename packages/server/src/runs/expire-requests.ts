import type { Database } from "@slotwork/db/client";
import { query } from "@slotwork/db/client";
import { DEADLINE, storeAnswer } from "./store-answer.ts";

/** Answers overdue requests with their expiry, which fails their runs. */
export async function expireRequests(db: Database): Promise<void> {
  const overdue = await query<{ id: string; runId: string }>(
    db,
    "overdue_requests",
    `SELECT id, "runId" FROM "Request" WHERE status = 'open' AND "dueAt" <= now() LIMIT 500`,
    [],
  );
  for (const { id, runId } of overdue) await storeAnswer(db, runId, id, { expired: true }, DEADLINE);
}
