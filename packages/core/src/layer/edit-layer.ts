import equal from "fast-deep-equal";
import { filterKeys, mapKeys, mapValues, own, withoutUndefined } from "../common/json.ts";
import { renameArgument } from "../condition/on-arguments.ts";
import type { Layer, ParameterRule, ToolRule } from "./layer.ts";
import { comparedNames } from "./layer.ts";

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

/**
 * Whether what a path in a layer leads to is merged only whole. A value is, such as a default. So is a parameter's rule that one
 * side hides or shows while the other sets its value, since that decides whether the value is fixed or a mere default.
 */
export function isWholeInLayer(path: readonly string[], ...sides: (ParameterRule | undefined)[]): boolean {
  const isInParameters = path[2] === "parameters";
  if (!isInParameters || path.length !== 4) return path.length >= (isInParameters ? 5 : 4);
  const [mine = {}, theirs = {}, base = {}] = sides;
  const isHidden = ({ enabled }: ParameterRule): boolean => enabled === false;
  const unaware = isHidden(mine) === isHidden(base) ? mine : theirs;
  return isHidden(mine) !== isHidden(theirs) && !equal([unaware.default, unaware.bind], [base.default, base.bind]);
}

/** Lays a later word on approval over a rule's own, as layers do: conditions add up. */
export function addApproval(layer: Layer, toolKey: string, later: ToolRule["approval"]): Layer {
  const earlier = own(layer.tools, toolKey)?.approval;
  if (typeof later !== "object" || !earlier) return patchToolRule(layer, toolKey, { approval: later ?? earlier });
  return earlier === true || equal(earlier, later)
    ? layer
    : patchToolRule(layer, toolKey, { approval: { any: [earlier, later] } });
}

type Move = { key: string; toolId: string; from: string; to: string };

function carryCondition(layer: Layer, { key, toolId, from, to }: Move, keepsOld: boolean): Layer {
  const rule = own(layer.tools, key) ?? {};
  if (typeof rule.approval !== "object" || !comparedNames(rule).includes(from)) return layer;
  const carried = renameArgument(rule.approval, from, to);
  if (!keepsOld) return patchToolRule(layer, key, { approval: carried });
  const { approval: later, locked = rule.locked } = own(layer.tools, toolId) ?? {};
  return addApproval(patchToolRule(layer, toolId, { approval: carried, locked }), toolId, later);
}

/** Moves a parameter's rule to its new name, beside any that is there. With `keepsOld`, for a key that other tools need, the tool gets its own copy. */
export function carryParameterRule(given: Layer, move: Move, keepsOld: boolean): Layer {
  const { key, toolId, from, to } = move;
  const layer = carryCondition(given, move, keepsOld);
  const { parameters = {}, locked } = own(layer.tools, key) ?? {};
  if (!own(parameters, from)) return layer;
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

/** A condition on the parameter could never be decided again, so every call then asks. */
export function removeParameterRule(layer: Layer, key: string, name: string): Layer {
  const rule = own(layer.tools, key) ?? {};
  return patchToolRule(layer, key, {
    parameters: withEntry(rule.parameters, name, {}),
    ...(comparedNames(rule).includes(name) && { approval: true }),
  });
}

/** A lock holds only against later contexts, so it means nothing in a layer that is tried as a run's. */
export function withoutLocks(layer: Layer): Layer {
  const tools = mapValues(layer.tools ?? {}, ({ locked: _locked, parameters, ...rule }) => ({
    ...rule,
    ...(parameters && { parameters: mapValues(parameters, ({ locked: _alsoLocked, ...kept }) => kept) }),
  }));
  return { ...layer, tools };
}
