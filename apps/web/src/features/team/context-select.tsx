import type { Policy } from "@slotwork/core/team";
import { useQuery } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { api } from "@/lib/api";
import { Select } from "@/ui/form";

export function usePolicy(): Policy | undefined {
  return useQuery(api.contexts.list.queryOptions()).data as Policy | undefined;
}

interface ContextSelectProps extends Omit<ComponentProps<"select">, "value"> {
  value: string | undefined;
  onValue: (name: string | undefined) => void;
  /** What choosing none means here. By default, what it means for a run. */
  none?: string;
}

export function ContextSelect({ value, onValue, none, ...props }: ContextSelectProps): ReactNode {
  const { contexts = [], defaultContext, requireContext } = usePolicy() ?? {};
  const unnamed =
    none ?? (defaultContext ? `Default (${defaultContext})` : requireContext ? "Choose a context…" : "No context");
  return (
    <Select
      {...props}
      value={value ?? ""}
      onValue={(name) => onValue(name || undefined)}
      options={[["", unnamed], ...contexts.map(({ name }) => name)]}
    />
  );
}

/** For a start that names no context: it is refused if the default is no longer the one on show. */
export function useShownDefault(): string | null | undefined {
  const policy = usePolicy();
  return policy && (policy.defaultContext ?? null);
}
