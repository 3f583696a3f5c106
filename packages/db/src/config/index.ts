export { type Probe, saveProbe, secretOf } from "./connections.ts";
export { type ConnectionConfig, loadTeamConfig, type TeamConfig } from "./team-config.ts";
export { servedTools, teamToolFinder } from "./team-tools.ts";
export { refreshListings, saveListing, syncOperatorServers } from "./upstreams.ts";
