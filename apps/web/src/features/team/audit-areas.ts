/** What the actions in the audit log begin with, each with its name in the filter. */
export const AUDIT_AREAS = [
  ["", "Everything"],
  ["team", "The team"],
  ["member", "Members"],
  ["group", "Groups"],
  ["key", "Keys"],
  ["connection", "Connections"],
  ["grant", "OAuth grants"],
  ["layer", "Layers"],
  ["graph", "Graphs"],
  ["call", "Approvals"],
  ["run", "Cancels and retries"],
  ["budget", "Budgets"],
  ["schedule", "Schedules"],
  ["webhook", "Webhooks"],
  ["endpoint", "Endpoints"],
  ["folder", "Applied folders"],
] as const;
