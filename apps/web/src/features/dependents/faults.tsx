import type { Fault } from "@slotwork/server/dependents";
import { useQuery } from "@tanstack/react-query";
import { TriangleAlertIcon } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/lib/api";
import { Link } from "@/ui/link";

const ADDRESSES: Record<Fault["kind"], (id: string) => string> = {
  graph: (id) => `/graphs/${id}`,
  schedule: () => "/jobs/schedules",
  webhook: () => "/jobs/webhooks",
  context: (name) => `/contexts?name=${encodeURIComponent(name)}`,
  "team layer": () => "/contexts",
  key: () => "/team/keys",
  invitation: () => "/team/members",
  runs: () => "/runs?status=waiting",
};

/** Gives what is broken in one thing. */
export function useFaults(): (kind: Fault["kind"], id: string) => string[] {
  const faults = useQuery(api.dependents.broken.queryOptions()).data ?? [];
  return (kind, id) => faults.flatMap((fault) => (fault.kind === kind && fault.id === id ? fault.message : []));
}

/** The mark on a list's item. */
export function Broken({ messages: [first, ...more] }: { messages: string[] }): ReactNode {
  return (
    first && (
      <p title={[first, ...more].join("\n")} className="wrap-anywhere flex gap-1.5 font-normal text-bad text-xs">
        <TriangleAlertIcon className="mt-px size-3.5" />
        {first}
        {more.length > 0 && ` And ${more.length} more.`}
      </p>
    )
  );
}

export function FaultList({ faults }: { faults: readonly Fault[] }): ReactNode {
  return (
    <ul aria-label="What depends on it" className="wrap-anywhere max-h-72 list-disc space-y-1 overflow-y-auto">
      {faults.map(({ kind, id, title, message }) => (
        <li key={`${kind} ${id} ${message}`} className="ml-4">
          <Link href={ADDRESSES[kind](id)} target="_blank" className="link">
            {title}
          </Link>
          {kind !== "runs" && kind !== "team layer" && ` (${kind})`}: {message}
        </li>
      ))}
    </ul>
  );
}
