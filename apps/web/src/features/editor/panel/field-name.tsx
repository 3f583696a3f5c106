import type { ReactNode } from "react";
import { toast } from "sonner";
import { CommitInput } from "@/ui/form";

/** The name of a field of JSON, among its siblings'. */
export function FieldName({
  name,
  names,
  onName,
}: {
  name: string;
  names: readonly string[];
  onName: (name: string) => void;
}): ReactNode {
  const commit = (wanted: string): void => {
    if (wanted === name) return;
    if (names.includes(wanted)) toast.error(`Another field is named "${wanted}".`);
    // An object would move a whole number to its front.
    else if (/^(\d*|__proto__)$/.test(wanted)) toast.error("A field's name needs a letter.");
    else onName(wanted);
  };
  return (
    <CommitInput
      aria-label="Field name"
      className="font-mono sm:text-xs"
      value={name}
      onFocus={({ target }) => target.select()}
      onCommit={commit}
    />
  );
}
