import { withoutUndefined } from "@slotwork/core/common";
import type { Comparison, Condition } from "@slotwork/core/condition";
import { comparisonProblem, OPERATORS_BY_KIND, partsOfCondition, takesOperand } from "@slotwork/core/condition";
import { printArgumentText } from "@slotwork/core/edit";
import type { Step } from "@slotwork/core/graph";
import { fieldOf } from "@slotwork/core/parameter";
import { PlusIcon, XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { PromptEditor } from "@/features/editor/prompt/prompt-editor";
import { useShapes } from "@/features/editor/state/use-shapes";
import { DATE_OPERATOR_WORDS, OPERATOR_WORDS } from "@/features/values/operators";
import { useStableKeys } from "@/lib/stable-keys";
import { Button, IconButton } from "@/ui/button";
import { cn } from "@/ui/cn";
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
  const words = kind === "date" ? DATE_OPERATOR_WORDS : OPERATOR_WORDS;
  const patch = (fields: Partial<Comparison>): void => onValue(withoutUndefined({ ...comparison, ...fields }));
  const choose = (next: string): void => {
    const fitting = OPERATORS_BY_KIND[shapes.kindOfOperand(next, step)];
    patch({ value: next, is: fitting.includes(is) ? is : fitting[0] });
  };
  const problem = value === "" || to === undefined ? undefined : comparisonProblem(comparison, kind);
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
      <Select
        aria-label="Comparison"
        value={is}
        options={[...new Set([...OPERATORS_BY_KIND[kind], is])].map((operator) => [operator, words[operator]] as const)}
        onValue={(operator) => patch({ is: operator })}
      />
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
    </div>
  );
}

/** Edits a condition: one comparison, or a group of which all or any must hold. */
export function ConditionEditor({
  step,
  value,
  onValue,
  isPart,
}: EditorProps<Condition> & { isPart?: boolean }): ReactNode {
  const parts = partsOfCondition(value) ?? [value];
  const keys = useStableKeys(parts.map((part) => JSON.stringify(part)));
  const joiner = "any" in value ? "any" : "all";
  const setParts = (next: Condition[], by = joiner): void =>
    onValue(next.length > 1 ? ({ [by]: next } as Condition) : (next[0] ?? BLANK_COMPARISON));
  return (
    <div className={cn("flex min-w-0 flex-1 flex-col gap-3", isPart && "border-l pl-3")}>
      {parts.length > 1 && (
        <Select
          aria-label="How many must hold"
          value={joiner}
          options={[
            ["all", "All of these hold"],
            ["any", "Any of these holds"],
          ]}
          onValue={(by) => setParts(parts, by)}
        />
      )}
      {[...parts.entries()].map(([position, part]) => {
        const props = { step, onValue: (next: Condition) => setParts(parts.with(position, next)) };
        return (
          <div key={keys[position]} className="flex items-start gap-1">
            {partsOfCondition(part) ? (
              <ConditionEditor isPart value={part} {...props} />
            ) : (
              <ComparisonEditor value={part as Comparison} {...props} />
            )}
            {parts.length > 1 && (
              <IconButton
                label="Remove this part"
                icon={XIcon}
                onClick={() => setParts(parts.toSpliced(position, 1))}
              />
            )}
          </div>
        );
      })}
      <div className="-mt-1 flex gap-1">
        <Button small variant="ghost" onClick={() => setParts([...parts, BLANK_COMPARISON])}>
          <PlusIcon />
          Add a comparison
        </Button>
        {parts.length > 1 && !isPart && (
          <Button
            small
            variant="ghost"
            onClick={() =>
              setParts([
                ...parts,
                { [joiner === "all" ? "any" : "all"]: [BLANK_COMPARISON, BLANK_COMPARISON] } as Condition,
              ])
            }
          >
            <PlusIcon />
            Add a group
          </Button>
        )}
      </div>
    </div>
  );
}
