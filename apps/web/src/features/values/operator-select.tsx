import type { Operator } from "@slotwork/core/condition";
import { OPERATORS_BY_KIND } from "@slotwork/core/condition";
import type { ComponentProps, ReactNode } from "react";
import { Select } from "@/ui/form";
import { DATE_OPERATOR_WORDS, OPERATOR_WORDS } from "./operators";

interface OperatorSelectProps extends Pick<ComponentProps<"select">, "id" | "aria-label" | "aria-describedby"> {
  kind: keyof typeof OPERATORS_BY_KIND;
  value: Operator;
  onValue: (operator: Operator) => void;
}

/** The comparisons that suit a kind of value, and the stored one even if it does not. */
export function OperatorSelect({ kind, value, ...control }: OperatorSelectProps): ReactNode {
  const words = kind === "date" ? DATE_OPERATOR_WORDS : OPERATOR_WORDS;
  const operators = [...new Set([...OPERATORS_BY_KIND[kind], value])];
  return (
    <Select {...control} value={value} options={operators.map((operator) => [operator, words[operator]] as const)} />
  );
}
