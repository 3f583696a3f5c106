export { acceptToolChange, listOrphanedRules } from "./accept-change.ts";
export { type AgentVerdict, checkAgentCall, declareContext } from "./agent-gate.ts";
export { resolveTeamTool, type ToolMatrix, toolMatrix } from "./explain-tools.ts";
export type { LayerEdit } from "./layer-edits.ts";
export {
  checkPolicyPart,
  deleteContext,
  savePolicyPart,
  setContextRequired,
  setDefaultContext,
} from "./save-policy.ts";
