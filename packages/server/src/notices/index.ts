export { type MailSettings, openMail, queueMail } from "./mail.ts";
