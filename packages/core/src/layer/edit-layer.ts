import { filterKeys, own, withoutUndefined } from "../common/json.ts";
import type { Layer, ParameterRule, ToolRule } from "./layer.ts";

function withEntry<T extends object>(
  record: Record<string, T> | undefined,
  key: string,
  entry: T,
): Record<string, T> | undefined {
  const next =
    Object.keys(entry).length > 0 ? { ...record, [key]: entry } : filterKeys(record ?? {}, (other) => other !== key);
  return Object.keys(next).length > 0 ? next : undefined;
}

/** Changes fields of a tool's rule. `undefined` removes a field, and a rule left empty goes. */
export function patchToolRule(layer: Layer, toolKey: string, patch: ToolRule): Layer {
  return withoutUndefined({
    ...layer,
    tools: withEntry(layer.tools, toolKey, withoutUndefined({ ...own(layer.tools, toolKey), ...patch })),
  });
}

export function patchParameterRule(layer: Layer, toolKey: string, name: string, patch: ParameterRule): Layer {
  const parameters = own(layer.tools, toolKey)?.parameters;
  return patchToolRule(layer, toolKey, {
    parameters: withEntry(parameters, name, withoutUndefined({ ...own(parameters, name), ...patch })),
  });
}
