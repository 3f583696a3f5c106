import type { Json } from "@slotwork/core/common";
import { isObject, pointerOf, stringifyJson, truncate } from "@slotwork/core/common";
import type { ReactNode } from "react";
import { useMemo, useState } from "react";
import { Input } from "@/ui/form";

const MOST_SHOWN = 300;

interface BodyField {
  pointer: string;
  preview: string;
}

/** Every field of a body, the nearest first. A list gives its first item's. */
function fieldsOf(body: Json): BodyField[] {
  const found: [keys: string[], value: Json][] = [[[], body]];
  for (const [keys, value] of found) {
    const children = Array.isArray(value)
      ? value.slice(0, 1).map((item) => ["*", item] as const)
      : isObject(value)
        ? Object.entries(value)
        : [];
    for (const [key, child] of children) found.push([[...keys, key], child]);
  }
  return found.map(([keys, value]) => ({
    pointer: pointerOf(keys),
    preview: Array.isArray(value)
      ? `a list of ${value.length}`
      : isObject(value)
        ? "an object"
        : truncate(stringifyJson(value), 120),
  }));
}

/** The fields of a body that was received, to click on. */
export function FieldPicker({
  body,
  label,
  onPick,
}: {
  body: Json;
  label: string;
  onPick: (pointer: string) => void;
}): ReactNode {
  const [search, setSearch] = useState("");
  const fields = useMemo(() => fieldsOf(body), [body]);
  const matching = fields.filter(({ pointer, preview }) =>
    `${pointer} ${preview}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <fieldset aria-label={label} className="col-span-full flex min-w-0 flex-col gap-2 rounded-lg border bg-surface p-2">
      <Input
        type="search"
        aria-label="Search fields and values"
        placeholder="Search fields and values"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <ul className="max-h-56 overflow-y-auto">
        {matching.slice(0, MOST_SHOWN).map(({ pointer, preview }) => (
          <li key={pointer}>
            <button
              type="button"
              className="flex w-full gap-3 rounded px-2 py-1 text-left text-xs hover:bg-sunken"
              onClick={() => onPick(pointer)}
            >
              <span className="wrap-anywhere font-mono">{pointer || "The whole body"}</span>
              <span className="min-w-0 flex-1 truncate text-muted">{preview}</span>
            </button>
          </li>
        ))}
      </ul>
      {matching.length > MOST_SHOWN && (
        <p className="text-muted text-xs">{matching.length - MOST_SHOWN} more. Search to find them.</p>
      )}
    </fieldset>
  );
}
