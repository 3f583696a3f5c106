import type { Layer, ParameterRule } from "./layer.ts";
import { isWildcard } from "./tool-id.ts";

// What a reader of format 1 would refuse, or worse, pass over.

const PARAMETER_KEYS = ["pattern", "maxLength", "maxItems", "under"];

function isNewerRule([name, rule]: [string, ParameterRule]): boolean {
  return name.startsWith("/") || PARAMETER_KEYS.some((key) => key in rule) || Boolean(rule.bind?.startsWith("time:"));
}

export function needsFormat2({ tools = {} }: Layer): boolean {
  return Object.entries(tools).some(
    ([key, { approval, rename, parameters = {} }]) =>
      (isWildcard(key) && !/(^|\/)\*$/.test(key)) ||
      typeof approval === "object" ||
      rename !== undefined ||
      Object.entries(parameters).some(isNewerRule),
  );
}

/** A layer says that it is of format 2 exactly when it has to be. */
export function withFormatVersion(layer: Layer): Layer {
  if (layer.formatVersion !== 2 && !needsFormat2(layer)) return layer;
  const { formatVersion: _stated, ...rest } = layer;
  return needsFormat2(layer) ? { formatVersion: 2, ...rest } : rest;
}
