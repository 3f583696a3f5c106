import type { Comparison, Condition, Operator } from "@slotwork/core/condition";
import { spellCondition, takesOperand } from "@slotwork/core/condition";
import { printArgumentText } from "@slotwork/core/edit";
import { isUnclearNumber, readNumber } from "@slotwork/core/parameter";

export const OPERATOR_WORDS: Record<Operator, string> = {
  "=": "is",
  "!=": "is not",
  "<": "is less than",
  "<=": "is at most",
  ">": "is more than",
  ">=": "is at least",
  contains: "contains",
  "not contains": "does not contain",
  matches: "matches the pattern",
  empty: "is empty",
  "not empty": "is not empty",
};

export const DATE_OPERATOR_WORDS: Record<Operator, string> = {
  ...OPERATOR_WORDS,
  "<": "is before",
  "<=": "is on or before",
  ">": "is after",
  ">=": "is on or after",
};

function comparisonInWords(condition: Condition): string {
  const { value, is, to } = condition as Comparison;
  const operand = typeof to === "boolean" ? (to ? "yes" : "no") : printArgumentText(to);
  return `${printArgumentText(value) || "…"} ${OPERATOR_WORDS[is]}${takesOperand(is) ? ` ${operand || "…"}` : ""}`;
}

/** A template, with the condition's chips in it. */
export const conditionInWords = (condition: Condition): string => spellCondition(condition, comparisonInWords);

/** What a value of no known type is compared with stays text, until it meets a number. */
export function unclearOperandHint(to: Comparison["to"]): string | undefined {
  if (typeof to !== "string" || !isUnclearNumber(to)) return undefined;
  const read = readNumber(to);
  return read.problem ?? `As a number, it is read as ${printArgumentText(read.value)}.`;
}
