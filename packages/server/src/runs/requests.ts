import { nestsTooDeep, SlotworkError, TOO_DEEP } from "@slotwork/core/common";
import type { Answer, FollowUp, RunRequest } from "@slotwork/core/run";
import { checkAnswer } from "@slotwork/core/run";
import { isAmong } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { notify, query, storable } from "@slotwork/db/client";
import { addJob } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import { found, requireUuid } from "../common/found.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { prepareFiles } from "../files/files.ts";
import { requireAnswerer } from "./assignees.ts";
import { DEADLINE, storeAnswer } from "./store-answer.ts";

interface RequestRow {
  runId: string;
  body: string;
  status: string;
  answeredBy: string | null;
  apiKeyId: string | null;
  context: string | null;
}

async function readOpenRequest(db: Database, actor: Actor, requestId: string): Promise<RequestRow> {
  const [row] = await query<RequestRow>(
    db,
    "read_request",
    `SELECT q."runId", q.body, q.status, q."answeredBy", r."apiKeyId", r.context
     FROM "Request" q JOIN "Run" r ON r.id = q."runId" WHERE (q."teamId" = $1) IS TRUE AND q.id = $2`,
    [actor.teamId, requireUuid(requestId, "request")],
  );
  const request = found(actor.context && row?.apiKeyId !== actor.apiKeyId ? undefined : row, "request");
  if (request.status === "withdrawn") throw new SlotworkError("conflict", "This request is closed: its run has ended.");
  if (request.status !== "open")
    throw new SlotworkError(
      "conflict",
      request.answeredBy === DEADLINE
        ? "This request's deadline has passed."
        : `This request was already answered by ${request.answeredBy}.`,
    );
  return request;
}

/** A context's approvers decide on calls. Its questions are for them and for those who may run in it. */
async function requireSay(db: Database, actor: Actor, row: RequestRow, request: RunRequest): Promise<void> {
  if (!row.context) return;
  const context = (await loadTeamConfig(db, actor.teamId)).policy.contexts.find(({ name }) => name === row.context);
  const mayRun = isAmong(context?.runners, actor);
  const mayApprove = context?.approvers?.length ? isAmong(context.approvers, actor) : mayRun;
  if (!mayApprove && !(mayRun && request.kind === "parameters"))
    throw new SlotworkError(
      "forbidden",
      `You are not among those who may ${request.kind === "parameters" ? "answer" : "approve"} in the context "${row.context}".`,
    );
}

/** Of two answers the first wins, and the second is told so. */
export async function answerRequest(
  db: Database,
  actor: Actor,
  requestId: string,
  given: Answer,
): Promise<{ runId: string }> {
  const row = await readOpenRequest(db, actor, requestId);
  const request: RunRequest = JSON.parse(row.body);
  if (given.decision === "approve" && row.apiKeyId === actor.apiKeyId)
    throw new SlotworkError("forbidden", "A key cannot approve a call in a run that it started.");
  await requireSay(db, actor, row, request);
  if (nestsTooDeep(given)) throw new SlotworkError("invalid", TOO_DEEP);
  const { value, store } = await prepareFiles(db, actor.teamId, given);
  const answer = checkAnswer(request, value);
  await store();
  const logged =
    request.kind === "parameters"
      ? undefined
      : {
          action: `call.${answer.decision}`,
          subject: storable(request.tool),
          detail: `run ${row.runId}${answer.arguments ? ", with edited arguments" : ""}`,
        };
  if (!(await storeAnswer(db, row.runId, requestId, answer, actor.email, logged)))
    await readOpenRequest(db, actor, requestId);
  return { runId: row.runId };
}

export async function assignRequest(
  db: Database,
  actor: Actor,
  requestId: string,
  { assignee, deadlineMinutes }: FollowUp,
): Promise<void> {
  const row = await readOpenRequest(db, actor, requestId);
  const { runId } = row;
  // A deadline fails the run, so setting one takes the same say as answering.
  await requireSay(db, actor, row, JSON.parse(row.body));
  if (assignee) await requireAnswerer(db, actor.teamId, assignee);
  await db.prisma.$transaction(async (client) => {
    await client.request.update({
      where: { id: requestId },
      data: { assignee, dueAt: deadlineMinutes ? new Date(Date.now() + deadlineMinutes * 60_000) : undefined },
    });
    await addJob(client, "follow_up", { runId, teamId: actor.teamId }, 10);
    await notify(client, [`run:${runId}`, `team:${actor.teamId}`]);
  });
}
