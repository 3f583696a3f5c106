import { own, sameWords } from "@slotwork/core/common";
import { headerChangesSchema } from "@slotwork/core/connection";
import { PlusIcon, XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { newId } from "@/lib/new-id";
import { Button, IconButton } from "@/ui/button";
import { Input, Labelled } from "@/ui/form";

/** Edits to a connection's secret headers. The stored values never reach the page. */
export interface HeaderEdits {
  /** For a stored header: its new value, or `null` to remove it. */
  stored: Record<string, string | null>;
  added: { id: string; name: string; value: string }[];
}

export const NO_HEADER_EDITS: HeaderEdits = { stored: {}, added: [] };

export function headerChangesOf({ stored, added }: HeaderEdits): Record<string, string | null> {
  const given = added.filter(({ name, value }) => name.trim() || value).map(({ name, value }) => [name.trim(), value]);
  return Object.fromEntries([...Object.entries(stored).filter(([, value]) => value !== ""), ...given]);
}

function mistakeIn(
  { name, value }: HeaderEdits["added"][number],
  others: readonly string[],
): { name?: string; value?: string } {
  if (!name.trim() && !value) return {};
  if (!headerChangesSchema.safeParse({ [name.trim()]: "" }).success)
    return { name: "Give a header's name, such as Authorization." };
  if (others.some((other) => sameWords(other, name))) return { name: "There is such a header already." };
  return { value: value ? valueMistake(value) : "Give its value." };
}

const valueMistake = (value: string | null | undefined): string | undefined =>
  headerChangesSchema.safeParse({ name: value ?? null }).error?.issues[0]?.message;

export function HeaderFields({
  names,
  edits,
  error,
  onEdits,
}: {
  names: readonly string[];
  edits: HeaderEdits;
  error?: string;
  onEdits: (edits: HeaderEdits) => void;
}): ReactNode {
  // A new value is sent even if a colleague has removed its header, so its field stays.
  const retyped = Object.keys(edits.stored).filter((name) => edits.stored[name]);
  const kept = [...new Set([...names, ...retyped])].filter((name) => own(edits.stored, name) !== null);
  const setStored = (name: string, value: string | null): void =>
    onEdits({ ...edits, stored: { ...edits.stored, [name]: value } });
  const setAdded = (added: HeaderEdits["added"]): void => onEdits({ ...edits, added });
  return (
    <fieldset className="flex min-w-0 flex-col gap-3">
      <legend className="eyebrow mb-2">Secret headers: stored encrypted, and never shown again</legend>
      {kept.map((name) => (
        <Labelled
          key={name}
          label={name}
          mistake={valueMistake(own(edits.stored, name))}
          error={own(edits.stored, name) ? undefined : error}
          aside={
            <button
              type="button"
              aria-label={`Remove ${name}`}
              className="link text-xs"
              onClick={() => setStored(name, null)}
            >
              Remove
            </button>
          }
        >
          <Input
            type="password"
            placeholder="Stays as it is"
            value={own(edits.stored, name) ?? ""}
            onChange={({ target }) => setStored(name, target.value)}
          />
        </Labelled>
      ))}
      {edits.added.map((header, index) => {
        const mistake = mistakeIn(header, [...kept, ...edits.added.slice(0, index).map(({ name }) => name)]);
        const patch = (fields: Partial<typeof header>): void =>
          setAdded(edits.added.with(index, { ...header, ...fields }));
        return (
          <div key={header.id} className="grid grid-cols-[2fr_3fr_auto] items-start gap-2">
            <Labelled label="Header" mistake={mistake.name}>
              <Input
                placeholder="Authorization"
                value={header.name}
                onChange={({ target }) => patch({ name: target.value })}
              />
            </Labelled>
            <Labelled label="Its value" mistake={mistake.value}>
              <Input
                type="password"
                placeholder="Bearer …"
                value={header.value}
                onChange={({ target }) => patch({ value: target.value })}
              />
            </Labelled>
            <IconButton
              label="Remove this header"
              icon={XIcon}
              className="mt-7"
              onClick={() => setAdded(edits.added.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button
        small
        className="self-start"
        onClick={() => setAdded([...edits.added, { id: newId(), name: "", value: "" }])}
      >
        <PlusIcon />
        Add a header
      </Button>
    </fieldset>
  );
}
