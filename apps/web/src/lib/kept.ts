import { filterKeys } from "@slotwork/core/common";
import { createContext, useContext } from "react";
import { useStore } from "zustand";
import { useSession } from "./session";
import { createTabStore } from "./tab-store";

/** What was typed and not yet saved. It outlasts a look at another page and a reload, and is this tab's alone. */
const [kept, replace] = createTabStore("slotwork unsaved forms", { drafts: {} as Record<string, unknown> });

function update(change: (drafts: Record<string, unknown>) => Record<string, unknown>): void {
  replace(({ drafts }) => ({ drafts: change(drafts) }));
}

function usePrefix(): string {
  const { teamId, userId } = useSession();
  return `${teamId} ${userId} `;
}

/** State that is kept under a key. `undefined` lets it go. The third item reads it as it is now, even once the component is gone. */
export function useKept<T>(
  key: string | undefined,
): [T | undefined, (value: T | undefined) => void, () => T | undefined] {
  const fullKey = usePrefix() + key;
  const value = useStore(kept, ({ drafts }) => (key === undefined ? undefined : (drafts[fullKey] as T)));
  const set = (next: T | undefined): void => {
    if (key !== undefined)
      update((drafts) =>
        next === undefined ? filterKeys(drafts, (other) => other !== fullKey) : { ...drafts, [fullKey]: next },
      );
  };
  return [value, set, () => kept.getState().drafts[fullKey] as T | undefined];
}

export const keyUnder = (key: string, part: string): string => `${key}\n${part}`;

/** The fields inside keep what they cannot read under this key. */
export const KeptUnder = createContext<string | undefined>(undefined);

export function useFieldKey(label: string): string | undefined {
  const key = useContext(KeptUnder);
  return key && keyUnder(key, label);
}

/** For rows whose fields have the same labels. Each row keeps its own, and lets them go when it is removed. */
export function useRowKeys(): {
  keyOf: (row: string) => string | undefined;
  rowsWithText: string[];
  discard: (row: string) => void;
} {
  const [key, forms] = [useContext(KeptUnder), useKeptForms()];
  return {
    keyOf: (row) => key && keyUnder(key, row),
    rowsWithText: key ? forms.under(key) : [],
    discard: (row) => key && forms.discard(keyUnder(keyUnder(key, row), "")),
  };
}

/** For the drafts of a form and of its fields, whose keys all begin with the form's. */
export function useKeptForms(): {
  has: (formKey: string) => boolean;
  /** The rest of each key that begins so. */
  endsAfter: (start: string) => string[];
  /** The next part of each key that `keyUnder` made of this one. */
  under: (key: string) => string[];
  discard: (formKey: string) => void;
} {
  const prefix = usePrefix();
  const keys = Object.keys(useStore(kept).drafts);
  const endsAfter = (start: string): string[] =>
    keys.flatMap((key) => (key.startsWith(prefix + start) ? key.slice((prefix + start).length) : []));
  return {
    has: (formKey) => endsAfter(formKey).length > 0,
    endsAfter,
    under: (key) => endsAfter(keyUnder(key, "")).map((end) => end.split("\n")[0] ?? ""),
    discard: (formKey) => update((drafts) => filterKeys(drafts, (key) => !key.startsWith(prefix + formKey))),
  };
}
