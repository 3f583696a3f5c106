import type { RunSetup } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import type { MailSettings } from "../notices/mail.ts";
import { sendNotice } from "../notices/send-notice.ts";
import { DEADLINE, storeAnswer } from "./store-answer.ts";

/** Answers overdue requests with their expiry, which fails their runs. */
export async function expireRequests(db: Database, mail: MailSettings): Promise<void> {
  const overdue = await db.prisma.request.findMany({
    where: { status: "open", dueAt: { lte: new Date() } },
    select: {
      id: true,
      teamId: true,
      runId: true,
      assignee: true,
      run: { select: { title: true, setup: true, batchId: true } },
    },
    take: 500,
  });
  for (const { id, teamId, runId, assignee: email, run } of overdue) {
    const { followUp }: RunSetup = JSON.parse(run.setup);
    const hasExpired = await storeAnswer(db, runId, id, { expired: true }, DEADLINE);
    // The run's own assignee is told of its failure.
    if (hasExpired && email && email !== followUp?.assignee)
      await sendNotice(db, mail, {
        teamId,
        runId,
        email,
        key: `expired ${run.batchId ?? id} ${email}`,
        inInbox: true,
        message: `The deadline of your request in "${run.title}" has passed.`,
        link: `/runs/${runId}`,
      });
  }
}
