import { withoutUndefined } from "@slotwork/core/common";
import type { ArgumentComparison } from "@slotwork/core/condition";
import { takesOperand } from "@slotwork/core/condition";
import type { Field } from "@slotwork/core/parameter";
import { fieldOf } from "@slotwork/core/parameter";
import { kindOfField } from "@slotwork/core/signature";
import type { ReactNode } from "react";
import { useSetAside } from "@/lib/set-aside";
import { Labelled, Select } from "@/ui/form";
import { OperatorSelect } from "./operator-select";
import { unclearOperandHint } from "./operators";
import { ValueEditor } from "./value-editor";

export function comparisonOn(field: Field | undefined): ArgumentComparison {
  return { argument: field?.name ?? "", is: field?.type === "number" ? ">" : "=" };
}

export function ComparisonFields({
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
  const isTyped = kind === "number" || kind === "date" || kind === "boolean";
  const type = isTyped ? kind : to === undefined || typeof to === "string" ? "text" : "json";
  const earlierFor = useSetAside(argument, value);
  const choose = (name: string): void => {
    const next = fields.find((candidate) => candidate.name === name);
    onValue(
      next && kindOfField(next) === kind ? { ...value, argument: name } : (earlierFor(name) ?? comparisonOn(next)),
    );
  };
  return (
    <div className="grid min-w-0 flex-1 items-start gap-2 @md:grid-cols-3">
      <Labelled label="Argument">
        <Select value={argument} options={fields.map(({ name }) => name)} onValue={choose} />
      </Labelled>
      <Labelled label="Comparison">
        <OperatorSelect kind={kind} value={is} onValue={(operator) => onValue({ ...value, is: operator })} />
      </Labelled>
      {takesOperand(is) && (
        <ValueEditor
          key={type}
          label="Compared with"
          hint={kind === "unknown" ? unclearOperandHint(to) : undefined}
          field={fieldOf("Compared with", { type })}
          value={to}
          onValue={(next) => onValue(withoutUndefined({ ...value, to: next }))}
        />
      )}
    </div>
  );
}
