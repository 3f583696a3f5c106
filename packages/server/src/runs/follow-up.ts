import type { RunRequest, RunSetup } from "@slotwork/core/run";
import { hasEnded } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import type { Jobs } from "@slotwork/db/queue";
import { queueDelivery } from "../endpoints/deliveries.ts";
import type { MailSettings } from "../notices/mail.ts";
import { sendNotice } from "../notices/send-notice.ts";
import { viewOfRun } from "./read-runs.ts";
import { DEADLINE } from "./store-answer.ts";

function describeWait(request: RunRequest): string {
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
  for (const request of requests) {
    const { id, kind, fields, assignee: email, dueAt } = request;
    if (email)
      await sendNotice(db, mail, {
        teamId,
        runId,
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
    await sendNotice(db, mail, { teamId, runId, email, link: `/runs/${runId}`, key, inInbox: true, message });
  }
  // A member of the team may read the whole cause. An endpoint may not.
  const cause = error && (await viewOfRun(db, { ...run, hideValues: false })).error?.message;
  if (cause && followUp?.assignee)
    await sendNotice(db, mail, {
      teamId,
      runId,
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
