import { filterKeys, mapKeys, own, withoutUndefined } from "../common/json.ts";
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

/** Whether a path in a layer leads to a value, such as a default, and not to more rules. */
export function isValueInLayer(path: readonly string[]): boolean {
  return path.length >= (path[2] === "parameters" ? 5 : 4);
}

/** Moves a parameter's rule to its new name, beside any that is there. With `keepsOld`, for a key that other tools need, the tool gets its own copy. */
export function carryParameterRule(
  layer: Layer,
  { key, toolId, from, to }: { key: string; toolId: string; from: string; to: string },
  keepsOld: boolean,
): Layer {
  const { parameters = {}, locked } = own(layer.tools, key) ?? {};
  if (!keepsOld) {
    const moved = mapKeys(parameters, (name) => (name === from ? to : name));
    return patchToolRule(layer, key, {
      parameters: { ...moved, [to]: { ...own(parameters, from), ...own(parameters, to) } },
    });
  }
  return patchParameterRule(layer, toolId, to, {
    locked,
    ...own(parameters, from),
    ...own(own(layer.tools, toolId)?.parameters, to),
  });
}

export function removeParameterRule(layer: Layer, key: string, name: string): Layer {
  return patchToolRule(layer, key, { parameters: withEntry(own(layer.tools, key)?.parameters, name, {}) });
}
