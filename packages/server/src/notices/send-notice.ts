import { truncate } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import { notify, storable } from "@slotwork/db/client";
import type { MailSettings } from "./mail.ts";
import { queueMail } from "./mail.ts";

export interface NewNotice {
  teamId: string;
  /** What it tells of. A second notice with the same key is dropped. */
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
        text: `${message}\n\n${mail.origin}${link}?team=${teamId}`,
      });
    await notify(client, [`team:${teamId}`]);
  });
}
