import type { BatchChoices } from "@slotwork/core/batch";
import type { FileRef } from "@slotwork/core/parameter";
import { DATE_ORDERS, DECIMAL_MARKS, dateInWords, fieldOf, readDate, readNumber } from "@slotwork/core/parameter";
import type { BatchPreview } from "@slotwork/server/batches";
import type { ReactNode } from "react";
import { ValueEditor } from "@/features/values/value-editor";
import { Labelled, Select } from "@/ui/form";
import { useHasUnfinishedInput } from "@/ui/use-typing";

interface ChoicesProps {
  preview: BatchPreview;
  choices: BatchChoices;
  onChoices: (choices: BatchChoices) => void;
}

function Question<Value extends string>({
  label,
  hint,
  value,
  options,
  onValue,
}: {
  label: string;
  hint?: string;
  value: Value | undefined;
  options: readonly (Value | readonly [Value, string])[];
  onValue: (value: Value | undefined) => void;
}): ReactNode {
  return (
    <Labelled label={label} hint={hint}>
      <Select<Value | "">
        disabled={useHasUnfinishedInput()}
        value={value ?? ""}
        options={[["", "Choose…"], ...options]}
        onValue={(chosen) => onValue(chosen || undefined)}
      />
    </Labelled>
  );
}

export function hasOpenQuestion(
  { sheets = [], unclearNumber, unclearDate }: BatchPreview,
  { sheet, decimal, dateOrder }: BatchChoices,
): boolean {
  return (
    (sheets.length > 1 && sheet === undefined) || Boolean((unclearNumber && !decimal) || (unclearDate && !dateOrder))
  );
}

const UNSETTLED = "Nothing else in its column settles it.";

/** Asks what only a person can say of a table. */
export function TableQuestions({
  preview: { sheets = [], unclearNumber, unclearDate },
  choices,
  onChoices,
}: ChoicesProps): ReactNode {
  const meaning = (read: ReturnType<typeof readDate>, print = (text: string) => text): string =>
    read.problem ?? print(String(read.value));
  return (
    <>
      {sheets.length > 1 && (
        <Question
          label="Which sheet has the rows?"
          value={choices.sheet}
          options={sheets}
          onValue={(sheet) => onChoices({ sheet, files: choices.files })}
        />
      )}
      {unclearNumber && (
        <Question
          label={`What does ${unclearNumber} mean in this file?`}
          hint={UNSETTLED}
          value={choices.decimal}
          options={DECIMAL_MARKS.map(
            (mark) =>
              [
                mark,
                `${meaning(readNumber(unclearNumber, mark))}: the ${mark === "." ? "point" : "comma"} is the decimal mark`,
              ] as const,
          )}
          onValue={(decimal) => onChoices({ ...choices, decimal })}
        />
      )}
      {unclearDate && (
        <Question
          label={`What does ${unclearDate} mean in this file?`}
          hint={UNSETTLED}
          value={choices.dateOrder}
          options={DATE_ORDERS.map(
            (order) => [order, `${meaning(readDate(unclearDate, order), dateInWords)}: ${order}`] as const,
          )}
          onValue={(dateOrder) => onChoices({ ...choices, dateOrder })}
        />
      )}
    </>
  );
}

const FILES = fieldOf("Files", { type: "file", list: true, required: false });

export function FilesBeside({ choices, onChoices }: Omit<ChoicesProps, "preview">): ReactNode {
  return (
    <ValueEditor
      label="The files that its cells name"
      field={FILES}
      value={choices.files}
      onValue={(files) => onChoices({ ...choices, files: files as FileRef[] | undefined })}
    />
  );
}
