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
  isName,
  error,
  value,
  onValue,
}: {
  label: string;
  hint?: string;
  placeholder?: string;
  schema: z.ZodType;
  /** Spaces around a name are never meant, as they can be in a pattern. */
  isName?: boolean;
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
      const meant = (isName ? text.trim() : text) || undefined;
      const message = schema.safeParse(meant).error?.issues[0]?.message;
      return message ? { problem: message } : { value: meant };
    },
  });
  return (
    <Labelled label={label} hint={hint} mistake={problem} error={error} onLeave={finish}>
      <Input spellCheck={false} placeholder={placeholder} value={draft} onChange={({ target }) => type(target.value)} />
    </Labelled>
  );
}
