import type { Json } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { fieldOf, valueProblem } from "@slotwork/core/parameter";
import type { ReactNode } from "react";
import { useFieldKey } from "@/lib/kept";
import { Labelled } from "@/ui/form";
import { useTyping } from "@/ui/use-typing";
import type { ValueDraft } from "./draft";
import { draftOf, readDraft } from "./draft";
import { EmptyTextButton, ValueInput } from "./value-input";

/** Edits a stored value, such as a sample or a default. Only a value that fits the field is handed on. */
export function ValueEditor({
  label,
  hint,
  error,
  field,
  value,
  onValue,
  mayBeEmpty,
  keptName = label,
}: {
  label: string;
  /** For a field whose label changes. */
  keptName?: string;
  hint?: string;
  error?: string;
  field: Field;
  value: Json | undefined;
  onValue: (value: Json | undefined) => void;
  mayBeEmpty?: boolean;
}): ReactNode {
  const { draft, problem, notice, type, resume, finish } = useTyping<ValueDraft, Json | undefined>({
    value,
    onValue,
    keptAs: useFieldKey(keptName),
    print: (stored) => draftOf(field, stored),
    readAs: `${field.type} ${Boolean(field.list)}`,
    textOf: (typed) => (typed && "text" in typed ? typed.text : ""),
    read: (typed) => {
      const read = readDraft(field, typed);
      return read.problem ? { problem: read.problem } : { value: read.value };
    },
  });
  const onDraft = (next: ValueDraft): void => {
    type(next);
    // What is picked or uploaded is whole at once, so a later mistake does not take it back.
    if (next && "value" in next) finish();
  };
  const input = { field: { ...field, required: false }, draft, onDraft };
  // Its text can read well though the value does not fit, as when a text parameter has become a list.
  const misfit = value !== undefined && valueProblem(field, value);
  return (
    <Labelled
      label={label}
      hint={hint}
      mistake={problem}
      error={
        readDraft(field, draft).problem ?? (misfit ? `What is stored does not fit. ${misfit} Enter it again.` : error)
      }
      notice={notice}
      onEnter={resume}
      onLeave={finish}
      aside={mayBeEmpty && <EmptyTextButton {...input} />}
    >
      <ValueInput {...input} />
    </Labelled>
  );
}

export function NumberEditor({
  label,
  hint,
  bounds,
  value,
  error,
  onValue,
}: {
  label: string;
  hint?: string;
  bounds?: Pick<Field, "integer" | "minimum" | "maximum">;
  value: Json | undefined;
  error?: string;
  onValue: (value: number | undefined) => void;
}): ReactNode {
  return (
    <ValueEditor
      label={label}
      hint={hint}
      error={error}
      field={fieldOf(label, { type: "number", ...bounds })}
      value={value}
      onValue={(given) => onValue(given as number | undefined)}
    />
  );
}
