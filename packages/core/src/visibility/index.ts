export { checkLayer } from "./check-layer.ts";
export { inputFields, narrowedField } from "./check-supplied.ts";
export {
  adminLayers,
  contextChain,
  contextNameSchema,
  contextOffers,
  contextSchema,
  everyLayer,
  isAmong,
  type Policy,
  runLayers,
  type TeamContext,
} from "./contexts.ts";
export { describeTools } from "./describe-tools.ts";
export { patchParameterRule, patchToolRule } from "./edit-layer.ts";
export {
  describeOrigin,
  describeOutcome,
  type Explanation,
  explainTool,
  type ParameterExplanation,
  parameterTraits,
} from "./explain.ts";
export { admitCall } from "./gate.ts";
export {
  boundParameterName,
  describeLayer,
  isAdminLayer,
  type Layer,
  layerSchema,
  type NamedLayer,
  type ParameterRule,
  rulesFor,
  type ToolRule,
} from "./layer.ts";
export { parseLayerText, printLayerText } from "./layer-text.ts";
export { describeProblem, type ResolvedTool, resolveTool, whyUnavailable } from "./resolve.ts";
export type { Setting } from "./settings.ts";
export type { Caller, Origin, Rejected, Verdict } from "./verdict.ts";
