import { invalidInput, nestsTooDeep, SlotworkError, TOO_DEEP } from "@slotwork/core/common";
import type { Answer, FollowUp } from "@slotwork/core/run";
import { actionOnRequest, checkAnswer, describeNeededGrant, neededGrantOf } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import { addJob } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import type { AuthorizedRequest } from "../access/run-access.ts";
import { authorizeRequest, refusalsFor } from "../access/run-access.ts";
import { staleError } from "../common/revision.ts";
import { prepareFiles } from "../files/files.ts";
import { isStillNeeded } from "../grants/grants.ts";
import { requireAnswerer } from "./assignees.ts";
import { decisionEntry } from "./decision-entry.ts";
import { DEADLINE, storeAnswer } from "./store-answer.ts";

function requireOpen({ status, answeredBy }: AuthorizedRequest): void {
  if (status === "open") return;
  if (status === "withdrawn") throw new SlotworkError("conflict", "This request is closed: its run has ended.");
  if (status === "abandoned")
    throw new SlotworkError("conflict", "This request is closed: its step failed, and the run went on.");
  throw new SlotworkError(
    "conflict",
    answeredBy === DEADLINE
      ? "This request's deadline has passed."
      : `This request was already answered by ${answeredBy}.`,
  );
}

/** Of two answers the first wins, and the second is told so. */
export async function answerRequest(
  db: Database,
  actor: Actor,
  requestId: string,
  given: Answer,
): Promise<{ runId: string }> {
  const authorized = await authorizeRequest(db, actor, requestId, given.decision);
  requireOpen(authorized);
  const { runId, request } = authorized;
  const needed = neededGrantOf(request);
  if (needed && (await isStillNeeded(db, actor.teamId, needed)))
    throw new SlotworkError("conflict", `${describeNeededGrant(needed)} The run then goes on by itself.`);
  if (nestsTooDeep(given)) throw new SlotworkError("invalid", TOO_DEEP);
  const { value, store } = await prepareFiles(db, actor, given, authorized.context);
  const answer = checkAnswer(request, value);
  await store();
  const logged = await decisionEntry(db, actor, authorized, answer);
  if (!(await storeAnswer(db, runId, requestId, answer, actor.email, logged)))
    requireOpen(await authorizeRequest(db, actor, requestId));
  return { runId };
}

export async function assignRequest(
  db: Database,
  actor: Actor,
  requestId: string,
  { assignee, deadlineMinutes, from }: FollowUp & { from?: { assignee?: string | null; dueAt?: string | null } },
): Promise<void> {
  const authorized = await authorizeRequest(db, actor, requestId);
  requireOpen(authorized);
  const { runId } = authorized;
  const person = assignee && (await requireAnswerer(db, actor.teamId, assignee));
  if (person && (await refusalsFor(db, person, authorized))[actionOnRequest(authorized.request)])
    throw invalidInput([{ path: ["assignee"], message: `${assignee} may not answer this in its context.` }]);
  await db.prisma.$transaction(async (client) => {
    const { count } = await client.request.updateMany({
      where: { id: requestId, ...from },
      data: { assignee, dueAt: deadlineMinutes ? new Date(Date.now() + deadlineMinutes * 60_000) : undefined },
    });
    if (from && count === 0) throw staleError("this request");
    await addJob(client, "follow_up", { runId, teamId: actor.teamId }, 10);
    await notify(client, [`run:${runId}`, `team:${actor.teamId}`]);
  });
}
