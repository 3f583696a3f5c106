import type { Json } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import {
  fieldOf,
  isFileRef,
  mayHoldFile,
  optionsOf,
  printTypedText,
  readTypedText,
  takesText,
  valueProblem,
} from "@slotwork/core/parameter";
import type { ComponentProps } from "react";

/** What an input holds: text as it is being typed, or a value that was picked or uploaded. */
export type ValueDraft = { text: string } | { value: Json } | undefined;

export interface ValueInputProps extends Pick<ComponentProps<"input">, "id" | "aria-invalid" | "aria-describedby"> {
  field: Field;
  draft: ValueDraft;
  onDraft: (draft: ValueDraft) => void;
}

export function draftOf(field: Field, value: Json | undefined): ValueDraft {
  if (value === undefined) return undefined;
  return optionsOf(field) || value === "" || (mayHoldFile(field.type) && [value].flat().some(isFileRef))
    ? { value }
    : { text: printTypedText(field, value) };
}

/** In a field that is picked from a list or uploaded, text that does not fit stands as a value that must be replaced. */
function pickedByText(field: Field, text: string): ValueDraft {
  const read = readTypedText(field, text);
  return read.problem === undefined ? { value: read.value } : { value: field.list ? [text] : text };
}

export function draftOfText(field: Field, text: string | undefined): ValueDraft {
  if (text === undefined) return undefined;
  return !optionsOf(field) && (takesText(field.type) || !mayHoldFile(field.type))
    ? { text }
    : pickedByText(field, text);
}

/** A draft in the form that its input can show. It may have been made while the field had another type. */
export function shownDraft(field: Field, draft: ValueDraft, isTypedIn: boolean): ValueDraft {
  if (!draft) return undefined;
  if ("text" in draft) return isTypedIn ? draft : pickedByText(field, draft.text);
  return isTypedIn ? draftOf(field, draft.value) : draft;
}

type Reading = { value?: Json; problem?: string };

export function readDraft(
  field: Field,
  draft: ValueDraft,
  readText: (field: Field, text: string) => Reading = readTypedText,
): Reading {
  if (!draft) return {};
  return "text" in draft
    ? readText(field, draft.text)
    : { value: draft.value, problem: valueProblem(field, draft.value) };
}

export function printValue(field: Field, value: Json | undefined): string {
  return isFileRef(value) ? value.name : printTypedText(field, value);
}

/** For a value whose parameter is not known, so that an edit leaves text as text and a number as a number. */
export function fieldHolding(name: string, value: Json): Field {
  return fieldOf(name, { type: typeof value === "string" ? "text" : "json" });
}
