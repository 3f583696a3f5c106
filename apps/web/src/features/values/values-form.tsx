import { zodResolver } from "@hookform/resolvers/zod";
import type { JsonObject } from "@slotwork/core/common";
import { own } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { answerSchema } from "@slotwork/core/parameter";
import type { ComponentProps, ReactNode } from "react";
import { useEffect, useRef } from "react";
import type { Resolver } from "react-hook-form";
import { Controller, useForm } from "react-hook-form";
import { z } from "zod";
import { errorText, issuesOfError } from "@/lib/api";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { Labelled } from "@/ui/form";
import type { ValueDraft } from "./draft";
import { draftOf, readDraft } from "./draft";
import { EmptyTextButton, ValueInput } from "./value-input";

/** By position, because a parameter's name may hold a dot, which the form library would read as a path. */
type Drafts = { drafts: { draft?: ValueDraft }[] };

/** Reads what was typed, then checks it with the schema that the API uses. */
function resolverOf(fields: readonly Field[]): Resolver<Drafts, unknown, JsonObject> {
  return zodResolver(
    z.custom<Drafts>().transform(({ drafts }, context) => {
      const read = fields.map((field, index) => readDraft(field, drafts[index]?.draft));
      const values = Object.fromEntries(
        fields.flatMap(({ name }, index) => (read[index]?.value === undefined ? [] : [[name, read[index].value]])),
      );
      const issues = answerSchema(fields).safeParse(values).error?.issues ?? [];
      for (const [index, { name }] of fields.entries()) {
        const message = read[index]?.problem ?? issues.find((issue) => issue.path[0] === name)?.message;
        if (message) context.addIssue({ code: "custom", path: ["drafts", index], message });
      }
      return values;
    }),
  );
}

const keptDrafts = new Map<string, Drafts>();

interface ValuesFormProps {
  fields: readonly Field[];
  initial?: JsonObject;
  action: string;
  /** Without it the form is only shown. */
  onSubmit?: (values: JsonObject) => Promise<unknown>;
  /** What is typed under this key outlasts a look at another tab or page. */
  draftKey?: string;
  takesFocus?: boolean;
  /** More buttons. */
  children?: ReactNode;
}

export function ValuesForm({
  fields,
  initial,
  action,
  onSubmit,
  draftKey,
  takesFocus,
  children,
}: ValuesFormProps): ReactNode {
  const form = useForm<Drafts, unknown, JsonObject>({
    resolver: resolverOf(fields),
    defaultValues: (keptDrafts.get(draftKey ?? "") ?? {
      drafts: fields.map((field) => ({ draft: draftOf(field, own(initial, field.name)) })),
    }) as never,
  });
  useEffect(() => () => void (draftKey && keptDrafts.set(draftKey, form.getValues())), [form, draftKey]);
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // Not from someone who is typing elsewhere when the question comes.
    if (takesFocus && !document.activeElement?.matches("input, textarea, select, [contenteditable]"))
      element.current?.querySelector<HTMLElement>("input, textarea, select")?.focus({ preventScroll: true });
  }, [takesFocus]);
  const { errors, isSubmitting } = form.formState;
  const submit = form.handleSubmit((values) =>
    onSubmit?.(values).catch((error: unknown) => {
      const issue = issuesOfError(error)[0];
      const index = fields.findIndex(({ name }) => name === issue?.path.at(-1));
      form.setError(index === -1 ? "root" : `drafts.${index}`, {
        message: index === -1 ? errorText(error) : issue?.message,
      });
    }),
  );
  const submitOnKey: ComponentProps<"form">["onKeyDown"] = (event) => {
    if (event.key !== "Enter" || !(event.metaKey || event.ctrlKey)) return;
    event.preventDefault();
    void submit();
  };
  return (
    <form ref={element} noValidate onSubmit={submit} onKeyDown={submitOnKey}>
      <fieldset disabled={!onSubmit} className="flex min-w-0 flex-col gap-4">
        {fields.map((field, index) => (
          <Controller
            key={field.name}
            control={form.control}
            name={`drafts.${index}`}
            render={({ field: { value, onChange }, fieldState: { error } }) => {
              const input = { field, draft: value?.draft, onDraft: (draft: ValueDraft) => onChange({ draft }) };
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
        {errors.root && <Notice tone="bad">{errors.root.message}</Notice>}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {onSubmit && (
            <Button type="submit" variant="primary" title="Ctrl/⌘ Enter" busy={isSubmitting}>
              {action}
            </Button>
          )}
          {children}
        </div>
      </fieldset>
    </form>
  );
}
