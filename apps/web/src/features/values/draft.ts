import type { Json } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import {
  isFileRef,
  mayHoldFile,
  optionsOf,
  printTypedText,
  readTypedText,
  valueProblem,
} from "@slotwork/core/parameter";

/** What an input holds: text as it is being typed, or a value that was picked or uploaded. */
export type ValueDraft = { text: string } | { value: Json } | undefined;

export function draftOf(field: Field, value: Json | undefined): ValueDraft {
  if (value === undefined) return undefined;
  return optionsOf(field) || value === "" || (mayHoldFile(field.type) && isFileRef(value))
    ? { value }
    : { text: printTypedText(field, value) };
}

export function readDraft(field: Field, draft: ValueDraft): { value?: Json; problem?: string } {
  if (!draft) return {};
  return "text" in draft
    ? readTypedText(field, draft.text)
    : { value: draft.value, problem: valueProblem(field, draft.value) };
}
