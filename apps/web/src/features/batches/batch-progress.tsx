import type { BatchSummary, RowStatus } from "@slotwork/server/batches";
import type { ReactNode } from "react";
import { cn } from "@/ui/cn";

const BARS: [RowStatus, string][] = [
  ["succeeded", "bg-good"],
  ["failed", "bg-bad"],
  ["invalid", "bg-rose"],
  ["cancelled", "bg-edge"],
  ["waiting", "bg-warn"],
  ["running", "bg-info"],
];

export function BatchProgress({ batch: { total, counts } }: { batch: BatchSummary }): ReactNode {
  const ended = total - (counts.queued ?? 0) - (counts.running ?? 0) - (counts.waiting ?? 0);
  return (
    <div className="flex min-w-40 items-center gap-3">
      <div
        role="progressbar"
        aria-label="Rows that have ended"
        aria-valuemax={total}
        aria-valuenow={ended}
        className="flex h-2 flex-1 overflow-hidden rounded-full bg-line"
      >
        {BARS.map(([status, colour]) => (
          <div
            key={status}
            className={cn("transition-[width]", colour)}
            style={{ width: `${(100 * (counts[status] ?? 0)) / total}%` }}
          />
        ))}
      </div>
      <span className="whitespace-nowrap text-muted text-xs tabular-nums">
        {ended.toLocaleString("en")} of {total.toLocaleString("en")}
      </span>
    </div>
  );
}
