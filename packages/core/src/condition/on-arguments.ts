import type { Json } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import type { Decision } from "./compare.ts";
import { Budget, compare, firstThatSettles } from "./compare.ts";
import type { ArgumentComparison, ArgumentCondition, Operator } from "./condition.ts";
import { partsOfCondition, spellCondition, takesOperand } from "./condition.ts";

export function comparisonsIn(condition: ArgumentCondition): ArgumentComparison[] {
  return partsOfCondition(condition)?.flatMap(comparisonsIn) ?? [condition as ArgumentComparison];
}

export function hasEmptyGroup(condition: ArgumentCondition): boolean {
  const parts = partsOfCondition(condition);
  return parts !== undefined && (parts.length === 0 || parts.some(hasEmptyGroup));
}

export function renameArgument(condition: ArgumentCondition, from: string, to: string): ArgumentCondition {
  if ("argument" in condition) return condition.argument === from ? { ...condition, argument: to } : condition;
  const parts = partsOfCondition(condition)?.map((part) => renameArgument(part, from, to)) ?? [];
  return "all" in condition ? { all: parts } : { any: parts };
}

/** Such as `amount > 50 and currency != "EUR"`. */
export function describeCondition(condition: ArgumentCondition): string {
  return spellCondition(condition, (comparison) => {
    const { argument, is, to } = comparison as ArgumentComparison;
    return `${argument} ${is}${takesOperand(is) ? ` ${stringifyJson(to)}` : ""}`;
  });
}

/** `valuesOf` gives an argument's value, one for each item of a list, or why it has none yet. One item is enough. */
export function decideOnArguments(
  condition: ArgumentCondition,
  valuesOf: (argument: string, is: Operator) => (Json | undefined)[] | string,
  budget = new Budget(),
): Decision {
  const parts = partsOfCondition(condition);
  if (parts) return firstThatSettles(parts, "all" in condition, (part) => decideOnArguments(part, valuesOf, budget));
  const { argument, is, to } = condition as ArgumentComparison;
  const values = valuesOf(argument, is);
  if (typeof values === "string") return { problem: values };
  // For these two a list could simply be false, though one of its items is what the rule is about.
  const items = is === "=" || is === "contains" ? values.flatMap((value) => (Array.isArray(value) ? value : [])) : [];
  return firstThatSettles([...values, ...items], false, (value) => compare(value, is, to, budget));
}
