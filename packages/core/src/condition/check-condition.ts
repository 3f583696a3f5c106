import type { Json } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { readDate } from "../parameter/read-date.ts";
import { readNumber } from "../parameter/read-number.ts";
import type { ValueKind } from "../schema/shape.ts";
import { chipsIn } from "../template/parse.ts";
import { compare, patternProblem } from "./compare.ts";
import type { Comparison, Condition, Operator } from "./condition.ts";
import { ORDERS, partsOfCondition, takesOperand } from "./condition.ts";

/** Why a comparison can never be decided, whatever its chips give. `kind` is that of its `value`. */
export function comparisonProblem({ value, is, to }: Comparison, kind: ValueKind): string | undefined {
  if (value === "") return "Choose what to compare.";
  return typeof to === "string" && chipsIn(to).length > 0 ? undefined : operandProblem(is, to, kind);
}

/** The same for a literal. */
export function operandProblem(is: Operator, to: Json | undefined, kind: ValueKind): string | undefined {
  if (!takesOperand(is)) return undefined;
  if (to === undefined) return "Say what to compare it with.";
  if (is === "matches") return patternProblem(String(to));
  if (kind === "boolean" && !compare(true, "=", to).holds && !compare(false, "=", to).holds)
    return "Compare it with yes or no.";
  const isOrder = ORDERS.some((order) => order === is);
  const isTyped = (kind === "number" || kind === "date") && (isOrder || is === "=" || is === "!=");
  if (!isTyped) return isOrder ? compare(to, is, to).problem : undefined;
  if (!compare(kind === "date" ? "2026-03-31" : 0, "<", to).problem) return undefined;
  return (kind === "date" ? readDate : readNumber)(typeof to === "string" ? to : stringifyJson(to)).problem;
}

export function conditionProblems(condition: Condition, kindOf: (value: Json) => ValueKind): string[] {
  const parts = partsOfCondition(condition);
  if (parts?.length === 0) return ["Add a comparison."];
  if (parts) return parts.flatMap((part) => conditionProblems(part, kindOf));
  const comparison = condition as Comparison;
  return [comparisonProblem(comparison, kindOf(comparison.value)) ?? []].flat();
}
