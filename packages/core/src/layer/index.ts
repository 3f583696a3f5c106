export {
  carryParameterRule,
  isValueInLayer,
  patchParameterRule,
  patchToolRule,
  removeParameterRule,
} from "./edit-layer.ts";
export {
  boundParameterName,
  describeLayer,
  isAdminLayer,
  type Layer,
  LONGEST_RENAME,
  layerSchema,
  type NamedLayer,
  type ParameterRule,
  rulesFor,
  runLayers,
  type ToolRule,
} from "./layer.ts";
export { parseLayerText, printLayerText } from "./layer-text.ts";
export { CURRENT_TIME, DESCRIBE_TOOLS, FETCH_URL, isWildcard, matchesTool, parseGraphToolId } from "./tool-id.ts";
