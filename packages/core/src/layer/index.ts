export type { ArgumentCondition } from "../condition/condition.ts";
export {
  isWholeInLayer,
  patchParameterRule,
  patchToolRule,
  withoutLocks,
} from "./edit-layer.ts";
export {
  boundParameterName,
  describeLayer,
  isAdminLayer,
  isKnownAtOnce,
  type Layer,
  type NamedLayer,
  type ParameterRule,
  rulesFor,
  runLayers,
  type ToolRule,
} from "./layer.ts";
export { withFormatVersion } from "./layer-format.ts";
export { layerSchema, parameterRuleSchema, toolRuleSchema } from "./layer-schema.ts";
export { layerInputSchema, parseLayerText, printLayerText } from "./layer-text.ts";
export {
  CURRENT_TIME,
  DESCRIBE_TOOLS,
  FETCH_URL,
  isWildcard,
  matchesTool,
  parseGraphToolId,
} from "./tool-id.ts";
