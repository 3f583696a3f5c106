export { type AgentVerdict, checkAgentCall, declareContext } from "./agent-gate.ts";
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
export type { LayerEdit } from "./layer-edits.ts";
export { checkPolicyPart, deleteContext, type PolicyPart, savePolicyPart, setDefaultContext } from "./layers.ts";
export { syncOperatorServers } from "./operator-servers.ts";
export { type ConnectionConfig, loadTeamConfig, type TeamConfig } from "./team-config.ts";
export { servedTools, sharedTools, teamToolFinder, teamTools } from "./team-tools.ts";
export { acceptToolChange, refreshListings, saveListing } from "./upstreams.ts";
