export type { AuditEntry, CallDecision } from "./audit.ts";
export { type AuditFilter, type AuditRow, auditCsv, listAudit } from "./read-audit.ts";
