import { zodResolver } from "@hookform/resolvers/zod";
import type { ComponentProps, ReactNode } from "react";
import type { DefaultValues, FieldValues, Path, UseFormRegisterReturn, UseFormReturn } from "react-hook-form";
import { useForm } from "react-hook-form";
import type { z } from "zod";
import { issuesOfError } from "@/lib/api";
import { Input, Labelled } from "./form";
import { GuardedForm } from "./guarded-form";

export interface SchemaForm<Input extends FieldValues, Output> {
  form: UseFormReturn<Input, unknown, Output>;
  submit: () => Promise<unknown>;
}

/** Fails if a field is wrong. It throws only afterwards, since a throw inside `handleSubmit` leaves the fields unmarked. */
export async function submitIfValid<Input extends FieldValues, Output>(
  form: UseFormReturn<Input, unknown, Output>,
  onValid: (values: Output) => Promise<unknown>,
): Promise<void> {
  let isValid = true;
  await form.handleSubmit(onValid, () => {
    isValid = false;
  })();
  if (!isValid) throw new Error("Mend the marked field first.");
}

/** A form on one of core's schemas. What the server refuses is shown at the field that it names, or else below. */
export function useSchemaForm<Input extends FieldValues, Output>(
  schema: z.ZodType<Output, Input>,
  defaultValues: DefaultValues<Input>,
  onValid: (values: Output) => Promise<unknown>,
): SchemaForm<Input, Output> {
  const form = useForm<Input, unknown, Output>({ resolver: zodResolver(schema), defaultValues });
  const submit = (): Promise<void> =>
    submitIfValid(form, (values) =>
      onValid(values).catch((error: unknown) => {
        const [issue, other] = issuesOfError(error);
        if (issue?.path.length === 1 && !other && String(issue.path[0]) in form.getValues())
          form.setError(issue.path[0] as Path<Input>, { message: issue.message });
        throw error;
      }),
    );
  return { form, submit };
}

/** For a field that is left out when it is empty. */
export const OPTIONAL = { setValueAs: (text: string) => text || undefined };

interface FormInputProps<Values extends FieldValues> extends Omit<ComponentProps<"input">, "form" | "name"> {
  form: Pick<UseFormReturn<Values>, "register" | "getFieldState" | "formState">;
  name: Path<Values>;
  label: string;
  hint?: ReactNode;
  as?: { setValueAs(text: string): unknown };
}

export function FormInput<Values extends FieldValues>({
  form,
  name,
  label,
  hint,
  as,
  ...props
}: FormInputProps<Values>): ReactNode {
  const registered: UseFormRegisterReturn = form.register(name, as);
  return (
    <Labelled label={label} hint={hint} error={form.getFieldState(name, form.formState).error?.message}>
      <Input {...registered} {...props} />
    </Labelled>
  );
}

export function Form<Input extends FieldValues, Output>({
  of: { submit },
  ...props
}: { of: SchemaForm<Input, Output> } & Omit<ComponentProps<typeof GuardedForm>, "onSubmit">): ReactNode {
  return <GuardedForm onSubmit={submit} {...props} />;
}
