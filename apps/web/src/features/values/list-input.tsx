import type { Json } from "@slotwork/core/common";
import { isFileRef, printTypedText } from "@slotwork/core/parameter";
import equal from "fast-deep-equal";
import { XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/ui/button";
import { FileDrop } from "@/ui/file-drop";
import { Checkbox } from "@/ui/form";
import type { ValueDraft, ValueInputProps } from "./draft";
import { PARAMETER_LOOKS } from "./parameter-looks";
import { useUpload } from "./use-upload";

const itemsOf = (draft: ValueDraft): Json[] => (draft && "value" in draft ? [draft.value].flat() : []);
const draftOfItems = (items: Json[]): ValueDraft => (items.length > 0 ? { value: items } : undefined);

export function optionLabel(option: Json): string {
  return typeof option === "boolean" ? (option ? "Yes" : "No") : printTypedText({ type: "text" }, option);
}

export function ChoicesInput({
  field,
  draft,
  onDraft,
  options,
  ...control
}: ValueInputProps & { options: Json[] }): ReactNode {
  const chosen = itemsOf(draft);
  const has = (list: Json[], value: Json): boolean => list.some((other) => equal(other, value));
  return (
    <fieldset {...control} aria-label={field.title} className="flex flex-wrap gap-x-5 gap-y-2">
      {[...options, ...chosen.filter((value) => !has(options, value))].map((option) => (
        <Checkbox
          key={JSON.stringify(option)}
          label={`${optionLabel(option)}${has(options, option) ? "" : " (not available)"}`}
          checked={has(chosen, option)}
          onChecked={(isChosen) =>
            onDraft(draftOfItems(isChosen ? [...chosen, option] : chosen.filter((value) => !equal(value, option))))
          }
        />
      ))}
    </fieldset>
  );
}

export function FilesInput({ field, draft, onDraft, ...control }: ValueInputProps): ReactNode {
  const items = itemsOf(draft);
  const { upload, progress, failure } = useUpload((file) => onDraft({ value: [...items, file] }));
  return (
    <div className="flex flex-col gap-2">
      <ul className="max-h-40 overflow-y-auto empty:hidden">
        {[...items.entries()].map(([position, item]) => {
          const name = isFileRef(item) ? item.name : optionLabel(item);
          return (
            <li key={position} className="flex items-center justify-between gap-2">
              <span className="truncate">{name}</span>
              <IconButton
                label={`Remove ${name}`}
                icon={XIcon}
                onClick={() => onDraft(draftOfItems(items.toSpliced(position, 1)))}
              />
            </li>
          );
        })}
      </ul>
      {progress || (
        <FileDrop {...control} multiple accept={PARAMETER_LOOKS[field.type].accept} onFile={upload}>
          Choose, drop or paste files
        </FileDrop>
      )}
      {failure}
    </div>
  );
}
