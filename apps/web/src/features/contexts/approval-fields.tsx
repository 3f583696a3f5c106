import type { ArgumentComparison, ArgumentCondition } from "@slotwork/core/condition";
import type { ToolRule } from "@slotwork/core/layer";
import type { Field } from "@slotwork/core/parameter";
import type { ReactNode } from "react";
import { ComparisonFields, comparisonOn } from "@/features/values/argument-comparison";
import { ConditionGroup } from "@/features/values/condition-group";
import { useSetAside } from "@/lib/set-aside";
import { Labelled, Select } from "@/ui/form";

type Approval = ToolRule["approval"];

/** It fills a cell of a grid, and a condition takes the row below. */
export function ApprovalFields({
  fields,
  value,
  error,
  onValue,
}: {
  fields: readonly Field[];
  value: Approval;
  error?: string;
  onValue: (value: Approval) => void;
}): ReactNode {
  const chosen = typeof value === "object" ? "when" : String(value ?? "");
  const earlierFor = useSetAside(chosen, value);
  const blank = comparisonOn(fields.find(({ type }) => type === "number") ?? fields[0]);
  const choices: Record<string, Approval> = { true: true, false: false, when: blank };
  return (
    <>
      <Labelled label="Approval" error={error}>
        <Select
          value={chosen}
          options={[
            ["", "As before"],
            ["true", "Needed"],
            ...(fields.length > 0 || chosen === "when" ? [["when", "Needed when…"] as const] : []),
            ["false", "Not needed"],
          ]}
          onValue={(next) => onValue(earlierFor(next) ?? choices[next])}
        />
      </Labelled>
      {typeof value === "object" && (
        <fieldset aria-label="When approval is needed" className="col-span-2 min-w-0 rounded-lg bg-sunken/60 p-3">
          <ConditionGroup<ArgumentCondition> value={value} blank={blank} onValue={onValue}>
            {(part, onPart) => <ComparisonFields fields={fields} value={part as ArgumentComparison} onValue={onPart} />}
          </ConditionGroup>
        </fieldset>
      )}
    </>
  );
}
