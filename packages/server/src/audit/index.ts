export { type AuditEntry, listAudit } from "./audit.ts";
