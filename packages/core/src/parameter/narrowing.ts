import equal from "fast-deep-equal";
import type { Json } from "../common/json.ts";
import { compareNumbers, isJsonNumber, stringifyJson } from "../common/long-number.ts";
import { quoteList } from "../common/names.ts";
import { matchesPattern } from "../common/patterns.ts";
import type { Narrowing } from "./metadata.ts";
import { isUnder } from "./under.ts";

function numberProblem({ minimum, maximum }: Narrowing, value: Json): string | undefined {
  if (minimum === undefined && maximum === undefined) return undefined;
  if (!isJsonNumber(value)) return "Expected a number.";
  if (minimum !== undefined && compareNumbers(value, minimum) < 0) return `Expected at least ${minimum}.`;
  return maximum !== undefined && compareNumbers(value, maximum) > 0 ? `Expected at most ${maximum}.` : undefined;
}

export function narrowsText({ patterns, maxLength, under }: Narrowing): boolean {
  return (patterns ?? maxLength ?? under) !== undefined;
}

function textProblem(narrowing: Narrowing, value: Json): string | undefined {
  if (!narrowsText(narrowing)) return undefined;
  if (typeof value !== "string") return "Expected text.";
  const { patterns = [], maxLength = Infinity, under } = narrowing;
  if (value.length > maxLength && [...value].length > maxLength) return `Expected at most ${maxLength} characters.`;
  if (under && !isUnder(under, value)) return `Expected a plainly written path or address inside ${quoteList(under)}.`;
  for (const pattern of patterns) {
    const matches = matchesPattern(pattern, value);
    if (matches === undefined) return "This is too long to be checked against its pattern.";
    if (!matches) return `Expected text that matches ${pattern}.`;
  }
  return undefined;
}

function countProblem({ maxItems }: Narrowing, value: Json): string | undefined {
  if (maxItems === undefined) return undefined;
  if (!Array.isArray(value)) return "Expected a list.";
  return value.length > maxItems ? `Expected at most ${maxItems} items.` : undefined;
}

export function narrowingProblem(narrowing: Narrowing, value: Json): string | undefined {
  const { enum: allowed } = narrowing;
  if (allowed && !allowed.some((member) => equal(member, value)))
    return `Expected one of: ${allowed.map((member) => stringifyJson(member)).join(", ")}.`;
  return numberProblem(narrowing, value) ?? textProblem(narrowing, value) ?? countProblem(narrowing, value);
}
