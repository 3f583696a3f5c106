import { withoutUndefined } from "@slotwork/core/common";
import type { ArgumentComparison, ArgumentCondition } from "@slotwork/core/condition";
import { OPERATORS_BY_KIND, takesOperand } from "@slotwork/core/condition";
import type { ToolRule } from "@slotwork/core/layer";
import type { Field } from "@slotwork/core/parameter";
import { fieldOf } from "@slotwork/core/parameter";
import { kindOfField } from "@slotwork/core/signature";
import type { ReactNode } from "react";
import { ConditionGroup } from "@/features/values/condition-group";
import { DATE_OPERATOR_WORDS, OPERATOR_WORDS } from "@/features/values/operators";
import { ValueEditor } from "@/features/values/value-editor";
import { KeptUnder } from "@/lib/kept";
import { useSetAside } from "@/lib/set-aside";
import { Labelled, Select } from "@/ui/form";

type Approval = ToolRule["approval"];

function comparisonOn(field: Field | undefined): ArgumentComparison {
  return { argument: field?.name ?? "", is: field?.type === "number" ? ">" : "=" };
}

function ComparisonFields({
  fields,
  value,
  onValue,
}: {
  fields: readonly Field[];
  value: ArgumentComparison;
  onValue: (value: ArgumentComparison) => void;
}): ReactNode {
  const { argument, is, to } = value;
  const field = fields.find(({ name }) => name === argument);
  const kind = field ? kindOfField(field) : "unknown";
  const words = kind === "date" ? DATE_OPERATOR_WORDS : OPERATOR_WORDS;
  const isTyped = kind === "number" || kind === "date" || kind === "boolean";
  const type = isTyped ? kind : to === undefined || typeof to === "string" ? "text" : "json";
  const choose = (name: string): void => {
    const next = fields.find((candidate) => candidate.name === name);
    onValue(next && kindOfField(next) === kind ? { ...value, argument: name } : comparisonOn(next));
  };
  return (
    <div className="grid min-w-0 flex-1 items-start gap-2 @md:grid-cols-3">
      <Labelled label="Argument">
        <Select value={argument} options={fields.map(({ name }) => name)} onValue={choose} />
      </Labelled>
      <Labelled label="Comparison">
        <Select
          value={is}
          options={[...new Set([...OPERATORS_BY_KIND[kind], is])].map(
            (operator) => [operator, words[operator]] as const,
          )}
          onValue={(operator) => onValue({ ...value, is: operator })}
        />
      </Labelled>
      {takesOperand(is) && (
        <ValueEditor
          key={type}
          label="Compared with"
          field={fieldOf("Compared with", { type })}
          value={to}
          onValue={(next) => onValue(withoutUndefined({ ...value, to: next }))}
        />
      )}
    </div>
  );
}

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
          {/* Its fields share one label, so they cannot be kept under it. */}
          <KeptUnder value={undefined}>
            <ConditionGroup<ArgumentCondition> value={value} blank={blank} onValue={onValue}>
              {(part, onPart) => (
                <ComparisonFields fields={fields} value={part as ArgumentComparison} onValue={onPart} />
              )}
            </ConditionGroup>
          </KeptUnder>
        </fieldset>
      )}
    </>
  );
}
