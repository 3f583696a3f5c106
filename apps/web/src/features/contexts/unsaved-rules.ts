"use client";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api";
import { useAskBeforeLeaving } from "@/lib/hooks";
import { useKeptForms } from "@/lib/kept";

export const formKeyOf = (name: string | undefined, isNew = false): string =>
  isNew ? "new context " : `context "${name ?? ""}" `;

/** Unsaved rules outlast a look at another page, and not the closing of their tab. */
export function UnsavedRulesGuard(): null {
  const { has } = useKeptForms();
  const contexts =
    useQuery(api.contexts.list.queryOptions(undefined, { enabled: has("context ") })).data?.contexts ?? [];
  useAskBeforeLeaving(
    [formKeyOf("", true), formKeyOf(undefined), ...contexts.map(({ name }) => formKeyOf(name))].some(has),
  );
  return null;
}
