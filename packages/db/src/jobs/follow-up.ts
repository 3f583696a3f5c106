import { truncate } from "@slotwork/core/common";
import type { RunRequest, RunSetup } from "@slotwork/core/run";
import { hasEnded } from "@slotwork/core/run";
import { queueMail } from "../accounts/mail.ts";
import type { Database } from "../client/database.ts";
import { notify } from "../client/notifications.ts";
import { storable } from "../client/values.ts";
import type { Jobs } from "../runs/queue.ts";
import { viewOfRun } from "../runs/read-runs.ts";
import { queueDelivery } from "./endpoints.ts";

export interface MailSettings {
  /** Whether mail is set up. */
  enabled: boolean;
  /** The address of the web app, for links. */
  origin: string;
}

interface NewNotice {
  teamId: string;
  key: string;
  email: string;
  message: string;
  link: string;
  inInbox: boolean;
  runId?: string;
}

/** Tells a person of something once, however often it is asked to. */
export async function sendNotice(db: Database, mail: MailSettings, { link, ...notice }: NewNotice): Promise<void> {
  const { teamId, email, message } = notice;
  await db.prisma.$transaction(async (client) => {
    if ((await client.member.count({ where: { teamId, user: { email } } })) === 0) return;
    const { count } = await client.notice.createMany({
      data: { ...notice, message: storable(message) },
      skipDuplicates: true,
    });
    if (count === 0) return;
    if (mail.enabled)
      await queueMail(db, client, {
        to: email,
        subject: truncate(message.replace(/\s+/g, " "), 120),
        text: `${message}\n\n${mail.origin}${link}`,
      });
    await notify(client, [`team:${teamId}`]);
  });
}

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
  const { status, output, error, requests, rehearsed } = await viewOfRun(db, run, true);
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
  // A member of the team may read the whole cause. An endpoint may not.
  const cause = error && (await viewOfRun(db, run, false)).error?.message;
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
