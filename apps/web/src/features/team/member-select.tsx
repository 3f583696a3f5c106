import { hasRight } from "@slotwork/core/team";
import { useQuery } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { api } from "@/lib/api";
import { Select } from "@/ui/form";

/** The members who may answer a run. */
export function MemberSelect({
  none,
  ...props
}: Omit<ComponentProps<"select">, "value"> & {
  value: string;
  none: string;
  acts?: boolean;
  onValue: (email: string) => void;
}): ReactNode {
  const members = useQuery(api.members.list.queryOptions()).data ?? [];
  return (
    <Select
      {...props}
      options={[["", none], ...members.filter(({ role }) => hasRight(role, "run")).map(({ email }) => email)]}
    />
  );
}
