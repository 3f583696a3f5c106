export { approvalOf } from "./approval.ts";
export { checkLayer } from "./check-layer.ts";
export { inputFields, narrowedField } from "./check-supplied.ts";
export {
  describeOrigin,
  describeOutcome,
  type Explanation,
  explainTool,
  type ParameterExplanation,
  parameterTraits,
} from "./explain.ts";
export { admitCall } from "./gate.ts";
export { describeProblem, type ResolvedTool, resolveTool, whyUnavailable } from "./resolve.ts";
export { ruledParameters } from "./resolved-parameter.ts";
export type { Setting } from "./settings.ts";
export type { Admitted, Caller, Origin, Rejected, Verdict } from "./verdict.ts";
export { rejection } from "./verdict.ts";
