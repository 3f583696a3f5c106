import type { ComponentProps, ReactNode } from "react";
import { Select } from "@/ui/form";

/** A published version, or none for whichever is the newest at the time. */
export function VersionSelect({
  latest,
  value,
  onValue,
  ...props
}: Omit<ComponentProps<"select">, "value"> & {
  latest: number;
  value: number | undefined;
  onValue: (version: number | undefined) => void;
}): ReactNode {
  return (
    <Select
      {...props}
      value={String(value ?? "")}
      options={[["", "Newest"], ...Array.from({ length: latest }, (_, back) => String(latest - back))]}
      onValue={(version) => onValue(Number(version) || undefined)}
    />
  );
}
