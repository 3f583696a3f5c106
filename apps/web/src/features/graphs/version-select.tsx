import { skipToken, useQuery } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { api } from "@/lib/api";
import { Select } from "@/ui/form";

/** A published version, or none for whichever is the newest at the time. With `onDraft`, the draft is a choice too. */
export function VersionSelect({
  graphId,
  value,
  onValue,
  onDraft,
  ...props
}: Omit<ComponentProps<"select">, "value"> & {
  graphId: string | undefined;
  value: number | "draft" | undefined;
  onValue: (version: number | undefined) => void;
  onDraft?: () => void;
}): ReactNode {
  // Numbers can have gaps, since a folder brings only the versions that are pinned.
  const versions = useQuery(api.graphs.versions.queryOptions(graphId ? { id: graphId } : skipToken)).data;
  const numbers = versions?.map(({ version }) => version) ?? (typeof value === "number" ? [value] : []);
  return (
    <Select
      {...props}
      value={String(value ?? "")}
      options={[
        ...(onDraft && versions?.length === 0 ? [] : [["", "Newest"] as const]),
        ...(onDraft ? [["draft", "The draft"] as const] : []),
        ...numbers.map(String),
      ]}
      onValue={(version) => (version === "draft" ? onDraft?.() : onValue(Number(version) || undefined))}
    />
  );
}
