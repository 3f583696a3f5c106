import type { Answer } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import { notifySql, query } from "@slotwork/db/client";
import { enqueueAllSql, followUpSql } from "@slotwork/db/queue";
import type { DecisionEntry } from "./decision-entry.ts";

/** Who is recorded as having answered a request that expired. */
export const DEADLINE = "the deadline";

/** Stores the answer, logs a decision, wakes the run's worker and queues the run and the notice of an expiry, in one statement. */
export async function storeAnswer(
  db: Database,
  runId: string,
  requestId: string,
  answer: Answer,
  by: string,
  logged?: DecisionEntry,
): Promise<boolean> {
  // The run's row is locked before the request's, as when a run ends, so that the two cannot deadlock.
  const rows = await query(
    db,
    "answer_request",
    `WITH locked AS (SELECT id, wakeups FROM "Run" WHERE id = $1 FOR NO KEY UPDATE),
     answered AS (
       UPDATE "Request" SET status = 'answered', answer = $3, "answeredBy" = $4, wakeup = (SELECT wakeups + 1 FROM locked)
       WHERE id = $2 AND (status = 'open' AND "runId" = (SELECT id FROM locked)) IS TRUE RETURNING "runId", "teamId"),
     logged AS (
       INSERT INTO "AuditEntry" ("teamId", actor, action, subject, detail, "keyName", decision, "runId")
       SELECT "teamId", $4, $5, $6, $7, $9, $10, "runId" FROM answered WHERE $5::text IS NOT NULL),
     run AS (
       UPDATE "Run" SET wakeups = wakeups + 1, status = CASE status WHEN 'waiting' THEN 'queued' ELSE status END
       WHERE id = (SELECT "runId" FROM answered) RETURNING id, "teamId")
     SELECT ${enqueueAllSql("run")}, ${followUpSql("$8", "run")},
       ${notifySql(`'wake:' || run.id || ' run:' || run.id || ' team:' || run."teamId"`)} FROM run`,
    [
      runId,
      requestId,
      JSON.stringify(answer),
      by,
      logged?.action,
      logged?.subject,
      logged?.detail,
      answer.expired === true,
      logged?.keyName,
      logged?.decision,
    ],
  );
  return rows.length > 0;
}
