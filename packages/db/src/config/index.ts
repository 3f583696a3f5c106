export {
  type ConnectionSummary,
  createConnection,
  deleteConnection,
  listConnections,
  makeDefaultConnection,
  type Probe,
  saveProbe,
  secretOf,
  testConnection,
  updateConnection,
} from "./connections.ts";
export { resolveTeamTool, rulesLeftBehind, type ToolMatrix, toolMatrix } from "./explain-tools.ts";
export {
  checkPolicyPart,
  deleteContext,
  type LayerEdit,
  type PolicyPart,
  savePolicyPart,
  setDefaultContext,
} from "./layers.ts";
export { type ConnectionConfig, loadTeamConfig, type TeamConfig } from "./team-config.ts";
export { contextTools, servedTools, sharedTools, teamToolFinder, teamTools } from "./team-tools.ts";
export { acceptToolChange, refreshListings, saveListing, syncOperatorServers } from "./upstreams.ts";
