import type { Jobs } from "@slotwork/db/queue";
import { noteInvitationMail } from "@slotwork/server/accounts";
import { openMail } from "@slotwork/server/notices";
import { createTransport } from "nodemailer";
import type { Services } from "../services/services.ts";

export async function sendMail({ db, env }: Services, job: Jobs["send_mail"]): Promise<void> {
  let outcome: "sent" | "refused" = "refused";
  try {
    if (!env.SLOTWORK_SMTP_URL) throw new Error("A mail is waiting, and this worker has no SLOTWORK_SMTP_URL.");
    await createTransport(env.SLOTWORK_SMTP_URL).sendMail({ ...openMail(db, job), from: env.SLOTWORK_MAIL_FROM });
    outcome = "sent";
  } finally {
    if (job.invitationId) await noteInvitationMail(db, job.invitationId, outcome);
  }
}
