import type { Json } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { truncate } from "../common/names.ts";
import { templateExcerpt } from "../template/fill.ts";
import type { Decision } from "./compare.ts";
import { Budget, compare, firstThatSettles } from "./compare.ts";
import type { Comparison, Condition, Operator } from "./condition.ts";
import { partsOfCondition, takesOperand } from "./condition.ts";

/** One comparison that was made, as a trace shows it. */
export interface Compared {
  /** What the author wrote, such as `@Extract › total`. */
  subject: string;
  /** The beginning of each value, as JSON. Absent for nothing. */
  left?: string;
  is: Operator;
  right?: string;
  /** Absent if it could not be decided. */
  holds?: boolean;
}

const SHOWN = 200;

const shown = (value: Json | undefined): string | undefined =>
  value === undefined
    ? undefined
    : truncate(stringifyJson(typeof value === "string" ? value.slice(0, SHOWN) : value), SHOWN);

export function describeCompared({ subject, left = "nothing", is, right = "nothing" }: Compared): string {
  return `${subject} (${left}) ${is}${takesOperand(is) ? ` ${right}` : ""}`;
}

const budgets = new WeakMap<Compared[], Budget>();

/** The comparisons that go into one `compared` share a budget. A group stops at the first part that settles it, so an earlier part can guard a later one. */
export function decide(
  condition: Condition,
  fill: (operand: Json) => Json | undefined,
  compared: Compared[],
): Decision {
  const parts = partsOfCondition(condition);
  if (parts) return firstThatSettles(parts, "all" in condition, (part) => decide(part, fill, compared));
  const { value, is, to } = condition as Comparison;
  const [left, right] = [fill(value), to === undefined || !takesOperand(is) ? undefined : fill(to)];
  if (!budgets.has(compared)) budgets.set(compared, new Budget());
  const decision = compare(left, is, right, budgets.get(compared));
  const subject = truncate(typeof value === "string" ? templateExcerpt(value) : stringifyJson(value), SHOWN);
  compared.push({ subject, left: shown(left), is, right: shown(right), holds: decision.holds });
  return decision;
}
