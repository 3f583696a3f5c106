export { checkLayer } from "./check-layer.ts";
export { inputFields, narrowedField } from "./check-supplied.ts";
export {
  adminLayers,
  contextChain,
  contextOffers,
  isAmong,
  type Policy,
  runLayers,
  type TeamContext,
} from "./contexts.ts";
export { describeTools } from "./describe-tools.ts";
export { admitCall } from "./gate.ts";
export { describeLayer, type Layer, type NamedLayer, rulesFor } from "./layer.ts";
export { describeProblem, type ResolvedTool, resolveTool, whyUnavailable } from "./resolve.ts";
export type { Caller, Origin, Rejected, Verdict } from "./verdict.ts";
