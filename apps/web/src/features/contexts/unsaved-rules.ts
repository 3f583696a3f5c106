"use client";
import { useAskBeforeLeaving } from "@/lib/hooks";
import { useKeptForms } from "@/lib/kept";

const STORED = 'context "';

export const formKeyOf = (name: string | undefined, isNew = false): string =>
  isNew ? "new context " : `${STORED}${name ?? ""}" `;

/** The names of the contexts whose forms hold something, also of those that are gone. The team layer's is empty. */
export function useUnsavedNames(): string[] {
  const ends = useKeptForms().endsAfter(STORED);
  return [...new Set(ends.map((end) => end.slice(0, end.indexOf('"'))))];
}

/** Unsaved rules outlast a look at another page, and not the closing of their tab. */
export function UnsavedRulesGuard(): null {
  const hasNew = useKeptForms().has(formKeyOf("", true));
  useAskBeforeLeaving(useUnsavedNames().length > 0 || hasNew);
  return null;
}
