import type { RunRequest, RunSetup, RunStatus } from "@slotwork/core/run";
import { hasEnded, neededGrantOf } from "@slotwork/core/run";
import { contextInForce, hasRight, isToldOfApprovals, mayRead } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import type { Jobs } from "@slotwork/db/queue";
import { membersOf } from "../access/people.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { queueDelivery } from "../endpoints/deliveries.ts";
import type { MailSettings } from "../notices/mail.ts";
import type { NewNotice } from "../notices/send-notice.ts";
import { sendNotice } from "../notices/send-notice.ts";
import { answerConnectRequests } from "./connect-requests.ts";
import { viewOfRun } from "./read-runs.ts";
import { DEADLINE } from "./store-answer.ts";

function describeWait(request: RunRequest): string {
  const needed = neededGrantOf(request);
  if (needed) return `waits until ${needed.person ? "you connect" : "an admin connects"} "${needed.connection}"`;
  if (request.kind === "parameters") return `needs an answer: ${request.fields.map(({ title }) => title).join(", ")}`;
  return request.kind === "approval"
    ? `needs approval to call ${request.tool}`
    : `needs a decision on a call to ${request.tool}, whose outcome is unknown`;
}

/** Tells those concerned of a run's open requests or of its end. Of a batch they hear once, not once a row. */
export async function followUpRun(
  db: Database,
  mail: MailSettings,
  { runId, teamId }: Jobs["follow_up"],
): Promise<void> {
  const run = await db.prisma.run.findFirst({ where: { teamId, id: runId } });
  if (!run) return;
  // The grant may have come between the call and its request.
  if (!hasEnded(run.status as RunStatus)) await answerConnectRequests(db, teamId, runId);
  const { followUp }: RunSetup = JSON.parse(run.setup);
  const { status, output, error, requests, rehearsed } = await viewOfRun(db, { ...run, hideValues: true });
  const link = run.batchId ? `/jobs/batches/${run.batchId}` : `/runs/${runId}`;
  const subject = run.batchId ? `A row of a batch of "${run.title}"` : `"${run.title}"`;
  const report = async (key: string, type: string, data: object): Promise<void> => {
    if (followUp?.reportTo)
      await queueDelivery(db, teamId, followUp.reportTo, {
        key,
        runId,
        type,
        data: { runId, graphId: run.graphId, url: `${mail.origin}/runs/${runId}`, ...data },
      });
  };
  const context = contextInForce((await loadTeamConfig(db, teamId)).policy, run.context);
  const members = context || requests.some(neededGrantOf) ? await membersOf(db.prisma, teamId) : [];
  const approvers = members
    .filter((member) => context && isToldOfApprovals(context, member))
    .map(({ email }) => email)
    .filter((email) => context?.selfApproval || email !== run.startedBy);
  const admins = members.filter(({ role }) => hasRight(role, "administer")).map(({ email }) => email);
  const tell = async (notice: Pick<NewNotice, "email" | "link" | "key" | "inInbox" | "message">): Promise<void> => {
    const isShutOut = members.some((member) => member.email === notice.email && !mayRead(context, member));
    if (!isShutOut) await sendNotice(db, mail, { ...notice, teamId, runId });
  };
  for (const request of requests) {
    const { id, kind, fields, assignee, dueAt } = request;
    const needed = neededGrantOf(request);
    const others = kind === "approval" ? approvers : needed && !needed.person ? admins : [];
    for (const email of new Set([...(assignee ? [assignee] : []), ...others]))
      await tell({
        email,
        link,
        key: `wait ${run.batchId ?? id} ${email}`,
        inInbox: false,
        message: `${subject} ${describeWait(request)}.`,
      });
    await report(id, "run.waiting", {
      request: { id, kind, fields: fields.map(({ name, title, type }) => ({ name, title, type })), dueAt },
    });
  }
  const expired = await db.prisma.request.findMany({
    where: { teamId, runId, answeredBy: DEADLINE },
    select: { id: true, assignee: true },
  });
  // The run's own assignee is told of its failure instead.
  for (const { id, assignee: email } of expired) {
    if (!email || email === followUp?.assignee) continue;
    const message = `The deadline of your request in "${run.title}" has passed.`;
    const key = `expired ${run.batchId ?? id} ${email}`;
    await tell({ email, link: `/runs/${runId}`, key, inInbox: true, message });
  }
  // A member of the team may read the whole cause. An endpoint may not.
  const cause = error && (await viewOfRun(db, { ...run, hideValues: false })).error?.message;
  if (cause && followUp?.assignee)
    await tell({
      link,
      email: followUp.assignee,
      key: `failure ${run.batchId ?? `${runId} ${run.epoch}`}`,
      inInbox: true,
      message: `${subject} failed. ${cause}`,
    });
  if (hasEnded(status))
    await report(`${runId} ${run.epoch}`, `run.${status}`, {
      output,
      error: error && { message: error.message },
      rehearsed,
    });
}
