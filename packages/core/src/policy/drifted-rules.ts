import equal from "fast-deep-equal";
import { own } from "../common/json.ts";
import { quoteList } from "../common/names.ts";
import { carryParameterRule, removeParameterRule } from "../layer/edit-layer.ts";
import type { Layer, LayerLabel, NamedLayer, ParameterRule } from "../layer/layer.ts";
import { describeLayer, isAdminLayer, ruledNames, rulesFor } from "../layer/layer.ts";
import { isWildcard } from "../layer/tool-id.ts";

/** A rule for a parameter that its tool no longer has. */
export interface OrphanedRule {
  /** It reads as a phrase: `"account" under "bank/*" in the team layer`. */
  id: string;
  layer: LayerLabel;
  key: string;
  parameter: string;
  /** Missing if only a condition for approval names the parameter. */
  rule?: ParameterRule;
  /** A rule in a graph cannot be, since a published version never changes. */
  canBeCarried: boolean;
}

export function rulesForLostParameters(
  layers: readonly NamedLayer[],
  toolId: string,
  lost: readonly string[],
): OrphanedRule[] {
  const found = layers.flatMap(({ layer, ...label }) =>
    rulesFor(layer, toolId).flatMap(([key, rule]) =>
      lost
        .filter((parameter) => ruledNames(rule).includes(parameter))
        .map((parameter) => ({
          id: `"${parameter}" under "${key}" in ${describeLayer(label)}`,
          layer: label,
          key,
          parameter,
          rule: own(rule.parameters, parameter),
          canBeCarried: isAdminLayer(label),
        })),
    ),
  );
  return [...new Map(found.map((rule) => [rule.id, rule])).values()];
}

/** Carries a rule over to another parameter, or with `null` gives it up. A wildcard's own rule stays, for the other tools. */
export function settleOrphanedRule(
  layer: Layer,
  toolId: string,
  { key, parameter }: OrphanedRule,
  to: string | null,
): Layer {
  if (to !== null) return carryParameterRule(layer, { key, toolId, from: parameter, to }, isWildcard(key));
  return isWildcard(key) ? layer : removeParameterRule(layer, key, parameter);
}

/** Why a rule cannot be carried to a parameter: that has a rule of its own in the same layer, and they disagree. */
export function carryProblem(
  layer: Layer,
  toolId: string,
  { id, key, parameter }: OrphanedRule,
  to: string,
): string | undefined {
  const ruleAt = (toolKey: string, name: string): Record<string, unknown> => {
    const { bind, ...rule } = own(own(layer.tools, toolKey)?.parameters, name) ?? {};
    // A binding and a default take each other's place.
    return bind === undefined ? rule : { ...rule, default: { bind } };
  };
  const [carried, there] = [ruleAt(key, parameter), ruleAt(toolId, to)];
  const clashes = Object.keys(there).filter((field) => field in carried && !equal(carried[field], there[field]));
  return clashes.length > 0
    ? `"${to}" has a rule that differs from the one for ${id}, in ${quoteList(clashes)}. Remove one of them first.`
    : undefined;
}
