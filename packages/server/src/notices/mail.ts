import type { Database, Transaction } from "@slotwork/db/client";
import type { Jobs } from "@slotwork/db/queue";
import { addJob } from "@slotwork/db/queue";
import { seal, unseal } from "../secrets/seal.ts";

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

const SEALED_FOR = "mail";
const MAIL_ATTEMPTS = 8;

export function queueMail(db: Database, client: Transaction, mail: Mail, invitationId?: string): Promise<void> {
  return addJob(
    client,
    "send_mail",
    { sealed: seal(db.secretKey, SEALED_FOR, JSON.stringify(mail)), invitationId },
    MAIL_ATTEMPTS,
  );
}

export function openMail(db: Database, { sealed }: Jobs["send_mail"]): Mail {
  return JSON.parse(unseal(db.secretKey, SEALED_FOR, sealed));
}

export interface MailSettings {
  /** Whether mail is set up. */
  enabled: boolean;
  /** The address of the web app, for links. */
  origin: string;
}
