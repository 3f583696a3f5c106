import { isSlotworkError } from "@slotwork/core/common";
import type { TriggerSettings } from "@slotwork/core/trigger";
import { nextTimeOf } from "@slotwork/core/trigger";
import type { Database, Prisma } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import { sha256 } from "../common/tokens.ts";
import type { MailSettings } from "../notices/mail.ts";
import { sendNotice } from "../notices/send-notice.ts";
import { startRun } from "../runs/start-run.ts";
import { ownerOf, starterOf, startInputOf } from "./starter.ts";

type Trigger = Prisma.TriggerModel;

async function fireSchedule(db: Database, trigger: Trigger, now: Date, mail: MailSettings): Promise<void> {
  const { id, teamId, nextAt, lastRunId } = trigger;
  const settings: TriggerSettings = JSON.parse(trigger.settings);
  // The key makes a time start one run, however many workers see it and wherever one of them dies.
  const idempotencyKey = `schedule ${id} ${nextAt?.toISOString()}`;
  const outcome: { lastRunId?: string; lastProblem: string | null } = { lastProblem: null };
  const started = await db.prisma.run.findFirst({
    where: { teamId, idempotencyKey: sha256(idempotencyKey) },
    select: { id: true },
  });
  if (started) outcome.lastRunId = started.id;
  else if (
    lastRunId &&
    (await db.prisma.run.count({ where: { teamId, id: lastRunId, status: { in: ["queued", "running"] } } }))
  )
    outcome.lastProblem = "Skipped: the run before it was still going.";
  else {
    try {
      outcome.lastRunId = (
        await startRun(db, await starterOf(db, trigger), {
          ...startInputOf(settings, nextAt ?? now),
          idempotencyKey,
          source: "schedule",
        })
      ).id;
    } catch (error) {
      if (!isSlotworkError(error)) throw error;
      outcome.lastProblem = storable(error.message);
      const key = trigger.lastProblem === outcome.lastProblem ? undefined : idempotencyKey;
      if (key)
        await sendNotice(db, mail, {
          teamId,
          key,
          email: (await ownerOf(db, trigger)).email,
          inInbox: true,
          message: `The schedule "${settings.name}" could not start. ${error.message}`,
          link: "/jobs/schedules",
        });
    }
  }
  await db.prisma.trigger.updateMany({
    where: { id, nextAt },
    data: { ...outcome, lastAt: now, nextAt: nextTimeOf(settings, now) },
  });
}

/** After downtime a schedule fires once, however many of its times were missed. */
export async function fireDueSchedules(db: Database, now: Date, mail: MailSettings): Promise<void> {
  for (const trigger of await db.prisma.trigger.findMany({
    where: { nextAt: { lte: now } },
    orderBy: { nextAt: "asc" },
    take: 200,
  }))
    await fireSchedule(db, trigger, now, mail);
}
