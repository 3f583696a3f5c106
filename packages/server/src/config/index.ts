export { oncePerRevision } from "./once-per-revision.ts";
export { type ConnectionConfig, loadTeamConfig, type PolicyRevisions, type TeamConfig } from "./team-config.ts";
