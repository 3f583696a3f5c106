import type { Database, Transaction } from "../client/database.ts";
import { seal, unseal } from "../client/secrets.ts";
import type { Jobs } from "../runs/queue.ts";
import { addJob } from "../runs/queue.ts";

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

const SEALED_FOR = "mail";
const MAIL_ATTEMPTS = 8;

export function queueMail(db: Database, client: Transaction, mail: Mail): Promise<void> {
  return addJob(client, "send_mail", { sealed: seal(db.secretKey, SEALED_FOR, JSON.stringify(mail)) }, MAIL_ATTEMPTS);
}

export function openMail(db: Database, { sealed }: Jobs["send_mail"]): Mail {
  return JSON.parse(unseal(db.secretKey, SEALED_FOR, sealed));
}
