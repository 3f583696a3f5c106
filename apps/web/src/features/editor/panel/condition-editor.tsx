import { withoutUndefined } from "@slotwork/core/common";
import type { Comparison, Condition } from "@slotwork/core/condition";
import { comparisonProblem, OPERATORS_BY_KIND, takesOperand } from "@slotwork/core/condition";
import { printArgumentText } from "@slotwork/core/edit";
import type { Step } from "@slotwork/core/graph";
import { fieldOf } from "@slotwork/core/parameter";
import type { ReactNode } from "react";
import { PromptEditor } from "@/features/editor/prompt/prompt-editor";
import { useShapes } from "@/features/editor/state/use-shapes";
import { ConditionGroup } from "@/features/values/condition-group";
import { OperatorSelect } from "@/features/values/operator-select";
import { unclearOperandHint } from "@/features/values/operators";
import { Select } from "@/ui/form";
import { ArgumentEditor } from "./argument-editor";

export const BLANK_COMPARISON: Comparison = { value: "", is: "=" };

interface EditorProps<Value> {
  step: Step;
  value: Value;
  onValue: (value: Condition) => void;
}

function ComparisonEditor({ step, value: comparison, onValue }: EditorProps<Comparison>): ReactNode {
  const { value, is, to } = comparison;
  const shapes = useShapes();
  const kind = shapes.kindOfOperand(value, step);
  const patch = (fields: Partial<Comparison>): void => onValue(withoutUndefined({ ...comparison, ...fields }));
  const choose = (next: string): void => {
    const fitting = OPERATORS_BY_KIND[shapes.kindOfOperand(next, step)];
    patch({ value: next, is: fitting.includes(is) ? is : fitting[0] });
  };
  const problem = value === "" || to === undefined ? undefined : comparisonProblem(comparison, kind);
  const reading = kind === "unknown" && takesOperand(is) && unclearOperandHint(to);
  return (
    <div className="grid min-w-0 flex-1 grid-cols-2 items-start gap-2">
      <div className="col-span-2">
        <PromptEditor
          bare
          wants="value"
          label="Value"
          placeholder="Type @ for a value"
          stepId={step.id}
          value={printArgumentText(value)}
          onValue={choose}
        />
      </div>
      <OperatorSelect aria-label="Comparison" kind={kind} value={is} onValue={(operator) => patch({ is: operator })} />
      {takesOperand(is) &&
        (kind === "boolean" && (to === undefined || typeof to === "boolean") ? (
          <Select
            aria-label="Compared with"
            value={String(to ?? "")}
            options={[
              ["", "Choose…"],
              ["true", "Yes"],
              ["false", "No"],
            ]}
            onValue={(chosen) => patch({ to: chosen ? chosen === "true" : undefined })}
          />
        ) : (
          <ArgumentEditor
            bare
            stepId={step.id}
            field={fieldOf("Compared with", {
              type: kind === "number" || kind === "date" || kind === "boolean" ? kind : "text",
            })}
            value={to}
            onValue={(next) => patch({ to: next })}
          />
        ))}
      {problem && <p className="col-span-2 text-bad text-xs">{problem}</p>}
      {!problem && reading && <p className="col-span-2 text-muted text-xs">{reading}</p>}
    </div>
  );
}

export function ConditionEditor({ step, value, onValue }: EditorProps<Condition>): ReactNode {
  return (
    <ConditionGroup<Condition> value={value} blank={BLANK_COMPARISON} onValue={onValue}>
      {(part, onPart) => <ComparisonEditor step={step} value={part as Comparison} onValue={onPart} />}
    </ConditionGroup>
  );
}
