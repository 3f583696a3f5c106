export { DELIVERY_ATTEMPTS, pendingDelivery, recordAttempt } from "./endpoints.ts";
export { fireDueSchedules } from "./fire-triggers.ts";
export { followUpRun, type MailSettings } from "./follow-up.ts";
export { releaseAllRows, releaseRows } from "./start-batch.ts";
