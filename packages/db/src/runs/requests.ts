import { nestsTooDeep, SlotworkError, TOO_DEEP } from "@slotwork/core/common";
import type { Answer } from "@slotwork/core/run";
import { checkAnswer } from "@slotwork/core/run";
import type { Actor } from "../accounts/actor.ts";
import type { Database } from "../client/database.ts";
import { found, query, requireUuid } from "../client/database.ts";
import { notifySql } from "../client/notifications.ts";
import { prepareFiles } from "../files/files.ts";
import { enqueueSql } from "./queue.ts";
import type { OpenRequest } from "./read-runs.ts";
import { openRequestOf } from "./read-runs.ts";

/** Counting stops here, so that the badge costs the same however full the inbox is. */
const MOST_COUNTED = 1000;

export async function countOpenRequests(db: Database, teamId: string): Promise<number> {
  return db.prisma.request.count({
    where: { teamId, status: "open" },
    take: MOST_COUNTED,
    orderBy: { createdAt: "desc" },
  });
}

export async function listOpenRequests(
  db: Database,
  actor: Actor,
  limit: number,
): Promise<(OpenRequest & { title: string; startedBy: string })[]> {
  const rows = await db.prisma.request.findMany({
    where: { teamId: actor.teamId, status: "open" },
    include: { run: { select: { startedBy: true, graph: { select: { title: true } } } } },
    orderBy: { createdAt: "desc" },
    take: limit,
  });
  return rows.map((row) => ({ ...openRequestOf(row), title: row.run.graph.title, startedBy: row.run.startedBy }));
}

function closedRequest(status: string, answeredBy: string | null): SlotworkError {
  return new SlotworkError(
    "conflict",
    status === "withdrawn"
      ? "This request is closed: its run has ended."
      : `This request was already answered${answeredBy ? ` by ${answeredBy}` : ""}.`,
  );
}

/** Stores the answer, wakes the run's holder and queues the run, in one statement. Of two answers the first wins. */
export async function answerRequest(
  db: Database,
  actor: Actor,
  requestId: string,
  given: Answer,
): Promise<{ runId: string }> {
  const { teamId } = actor;
  const read = async (): Promise<{
    runId: string;
    body: string;
    status: string;
    answeredBy: string | null;
    apiKeyId: string | null;
  }> => {
    const sql = `SELECT q."runId", q.body, q.status, q."answeredBy", r."apiKeyId" FROM "Request" q JOIN "Run" r ON r.id = q."runId" WHERE q."teamId" = $1 AND q.id = $2`;
    const [row] = await query<Awaited<ReturnType<typeof read>>>(db, "read_request", sql, [
      teamId,
      requireUuid(requestId, "request"),
    ]);
    return found(actor.context && row?.apiKeyId !== actor.apiKeyId ? undefined : row, "request");
  };
  const { runId, body, status, answeredBy, apiKeyId } = await read();
  if (status !== "open") throw closedRequest(status, answeredBy);
  if (given.decision === "approve" && apiKeyId === actor.apiKeyId)
    throw new SlotworkError("forbidden", "A key cannot approve a call in a run that it started.");
  if (nestsTooDeep(given)) throw new SlotworkError("invalid", TOO_DEEP);
  const { value, store } = await prepareFiles(db, teamId, given);
  const answer = checkAnswer(JSON.parse(body), value);
  await store();

  // The run's row is locked before the request's, as when a run ends, so that the two cannot deadlock.
  const answered = await query(
    db,
    "answer_request",
    `WITH locked AS (SELECT id FROM "Run" WHERE id = $1 FOR NO KEY UPDATE),
     answered AS (
       UPDATE "Request" SET status = 'answered', answer = $3, "answeredBy" = $4
       WHERE id = $2 AND status = 'open' AND "runId" = (SELECT id FROM locked) RETURNING "runId"),
     run AS (
       UPDATE "Run" SET wakeups = wakeups + 1, status = CASE status WHEN 'waiting' THEN 'queued' ELSE status END
       WHERE id = (SELECT "runId" FROM answered) RETURNING id, "teamId")
     SELECT (${enqueueSql("run.id", 'run."teamId"')}).id, ${notifySql(`'wake:' || run.id || ' run:' || run.id || ' team:' || run."teamId"`)} FROM run`,
    [runId, requestId, JSON.stringify(answer), actor.email],
  );
  if (answered.length > 0) return { runId };
  const now = await read();
  throw closedRequest(now.status, now.answeredBy);
}
