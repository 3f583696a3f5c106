import { zodResolver } from "@hookform/resolvers/zod";
import type { ComponentProps, FormEvent, ReactNode } from "react";
import type { DefaultValues, FieldValues, Path, UseFormRegisterReturn, UseFormReturn } from "react-hook-form";
import { useForm } from "react-hook-form";
import type { z } from "zod";
import { errorText, issuesOfError } from "@/lib/api";
import { Button } from "./button";
import { Notice } from "./display";
import { Input, Labelled } from "./form";

export interface SchemaForm<Input extends FieldValues, Output> {
  form: UseFormReturn<Input, unknown, Output>;
  submit: (event: FormEvent) => void;
}

/** A form on one of core's schemas. What the server refuses is shown at the field that it names, or else below. */
export function useSchemaForm<Input extends FieldValues, Output>(
  schema: z.ZodType<Output, Input>,
  defaultValues: DefaultValues<Input>,
  onValid: (values: Output) => Promise<unknown>,
): SchemaForm<Input, Output> {
  const form = useForm<Input, unknown, Output>({ resolver: zodResolver(schema), defaultValues });
  const submit = form.handleSubmit((values) =>
    onValid(values).catch((error: unknown) => {
      const [issue, other] = issuesOfError(error);
      const field =
        issue?.path.length === 1 && !other && String(issue.path[0]) in form.getValues()
          ? (issue.path[0] as Path<Input>)
          : undefined;
      form.setError(field ?? "root", { message: field ? issue?.message : errorText(error) });
    }),
  );
  return { form, submit };
}

/** For a field that is left out when it is empty. */
export const OPTIONAL = { setValueAs: (text: string) => text || undefined };
export const OPTIONAL_NUMBER = { setValueAs: (text: string | number | undefined) => (text ? Number(text) : undefined) };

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
  of: { form, submit },
  action,
  children,
}: {
  of: SchemaForm<Input, Output>;
  action: string;
  children?: ReactNode;
}): ReactNode {
  const { errors, isSubmitting } = form.formState;
  return (
    <form method="post" onSubmit={submit} noValidate className="flex flex-col gap-4">
      {children}
      {errors.root && <Notice tone="bad">{errors.root.message}</Notice>}
      <Button type="submit" variant="primary" busy={isSubmitting}>
        {action}
      </Button>
    </form>
  );
}
