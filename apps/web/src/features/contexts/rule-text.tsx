import type { ReactNode } from "react";
import type { z } from "zod";
import { useFieldKey } from "@/lib/kept";
import { Input, Labelled } from "@/ui/form";
import { useTyping } from "@/ui/use-typing";

/** One line of a rule. Only what its schema takes is handed on. */
export function RuleText({
  label,
  hint,
  placeholder,
  schema,
  error,
  value,
  onValue,
}: {
  label: string;
  hint?: string;
  placeholder?: string;
  schema: z.ZodType;
  error?: string;
  value: string | undefined;
  onValue: (value: string | undefined) => void;
}): ReactNode {
  const { draft, problem, type, finish } = useTyping<string, string | undefined>({
    value,
    onValue,
    keptAs: useFieldKey(label),
    textOf: String,
    print: (text) => text ?? "",
    read: (text) => {
      const message = schema.safeParse(text || undefined).error?.issues[0]?.message;
      return message ? { problem: message } : { value: text || undefined };
    },
  });
  return (
    <Labelled label={label} hint={hint} mistake={problem} error={error} onLeave={finish}>
      <Input spellCheck={false} placeholder={placeholder} value={draft} onChange={({ target }) => type(target.value)} />
    </Labelled>
  );
}
