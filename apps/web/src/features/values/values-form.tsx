import { zodResolver } from "@hookform/resolvers/zod";
import type { JsonObject } from "@slotwork/core/common";
import { own } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { answerSchema, readTextOfFile } from "@slotwork/core/parameter";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import { useEffect, useRef } from "react";
import type { Resolver } from "react-hook-form";
import { Controller, useForm } from "react-hook-form";
import * as z from "zod";
import { issuesOfError } from "@/lib/api";
import { useKept } from "@/lib/kept";
import { Labelled } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { submitIfValid } from "@/ui/schema-form";
import type { ValueDraft } from "./draft";
import { draftOf, draftOfText, readDraft } from "./draft";
import { EmptyTextButton, ValueInput } from "./value-input";

/** By position, because a parameter's name may hold a dot, which the form library would read as a path. */
export type Drafts = { drafts: { draft?: ValueDraft }[] };

/** What was typed, a line for each field. */
export function describeDrafts({ drafts }: Drafts): string {
  return drafts.flatMap(({ draft }) => (draft && "text" in draft ? draft.text : [])).join("\n");
}

/** The form library copies any object that it hands on, and its copy loses a key named `__proto__`. */
type Values = () => JsonObject;

/** Reads what was typed, then checks it with the schema that the API uses. */
function resolverOf(
  fields: readonly Field[],
  { initial, typed }: Pick<ValuesFormProps, "initial" | "typed">,
): Resolver<Drafts, unknown, Values> {
  return zodResolver(
    z.custom<Drafts>().transform(({ drafts }, context) => {
      const read = fields.map((field, index): ReturnType<typeof readDraft> => {
        const [draft, value] = [drafts[index]?.draft, own(initial, field.name)];
        if (own(typed, field.name) !== undefined) return readDraft(field, draft, readTextOfFile);
        // A value that was left alone is not read again: its text may not tell its type.
        return equal(draft, draftOf(field, value)) ? { value } : readDraft(field, draft);
      });
      const values = Object.fromEntries(
        fields.flatMap(({ name }, index) => (read[index]?.value === undefined ? [] : [[name, read[index].value]])),
      );
      const issues = answerSchema(fields).safeParse(values).error?.issues ?? [];
      for (const [index, { name }] of fields.entries()) {
        const message = read[index]?.problem ?? issues.find((issue) => issue.path[0] === name)?.message;
        if (message) context.addIssue({ code: "custom", path: ["drafts", index], message });
      }
      return () => values;
    }),
  );
}

interface ValuesFormProps {
  fields: readonly Field[];
  initial?: JsonObject;
  /** A file's text to start with, which need not fit its field. */
  typed?: Record<string, string>;
  action: string;
  /** Without it the form is only shown. */
  onSubmit?: (values: JsonObject) => Promise<unknown>;
  /** What is typed under this key outlasts a reload, and a look at another page. */
  draftKey?: string;
  takesFocus?: boolean;
  disabled?: boolean;
  /** More buttons. */
  children?: ReactNode;
}

export function ValuesForm({
  fields,
  initial,
  typed,
  action,
  onSubmit,
  draftKey,
  takesFocus,
  disabled,
  children,
}: ValuesFormProps): ReactNode {
  const [kept, keep] = useKept<Drafts>(draftKey);
  const form = useForm<Drafts, unknown, Values>({
    resolver: resolverOf(fields, { initial, typed }),
    defaultValues: (kept ?? {
      drafts: fields.map((field) => ({
        draft: draftOfText(field, own(typed, field.name)) ?? draftOf(field, own(initial, field.name)),
      })),
    }) as never,
  });
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Not from someone who is typing elsewhere when the question comes.
    if (takesFocus && !document.activeElement?.matches("input, textarea, select, [contenteditable]"))
      element.current?.querySelector<HTMLElement>("input, textarea, select")?.focus({ preventScroll: true });
  }, [takesFocus]);
  const send = async (values: Values): Promise<void> => {
    try {
      await onSubmit?.(values());
      keep(undefined);
    } catch (error) {
      const [issue] = issuesOfError(error);
      const index = fields.findIndex(({ name }) => name === issue?.path.at(-1));
      if (index >= 0) form.setError(`drafts.${index}`, { message: issue?.message });
      throw error;
    }
  };
  return (
    <div ref={element}>
      <GuardedForm
        action={action}
        onSubmit={onSubmit && (() => submitIfValid(form, send))}
        disabled={disabled}
        isUnsaved={draftKey ? kept !== undefined : form.formState.isDirty || undefined}
        buttons={children ?? null}
      >
        {fields.map((field, index) => (
          <Controller
            key={field.name}
            control={form.control}
            name={`drafts.${index}`}
            render={({ field: { value, onChange }, fieldState: { error } }) => {
              const input = {
                field,
                draft: value?.draft,
                onDraft: (draft: ValueDraft) => {
                  onChange({ draft });
                  keep(structuredClone(form.getValues()));
                },
              };
              const aside = error ? (
                <EmptyTextButton {...input} />
              ) : (
                !field.required && <span className="text-muted text-xs">Optional</span>
              );
              return (
                <Labelled label={field.title} hint={field.description} error={error?.message} aside={aside}>
                  <ValueInput {...input} />
                </Labelled>
              );
            }}
          />
        ))}
      </GuardedForm>
    </div>
  );
}
