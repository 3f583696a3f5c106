export { type ConnectionConfig, loadTeamConfig, type TeamConfig } from "./team-config.ts";
