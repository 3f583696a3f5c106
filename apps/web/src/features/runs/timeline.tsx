import type { Stretch } from "@slotwork/core/run";
import { timelineOf } from "@slotwork/core/run";
import type { ReactNode } from "react";
import { duration } from "@/lib/format";
import { cn } from "@/ui/cn";
import type { LiveRun } from "./use-run";

const COLOURS: Record<Stretch["waitsFor"], string> = {
  worker: "bg-edge",
  model: "bg-primary",
  tool: "bg-good",
  person: "bg-warn",
  other: "bg-edge",
};

const MOST_SHOWN = 60;

const lengthOf = ({ startedAt, endedAt }: Stretch): number => Math.max(0, endedAt - startedAt);

export function Timeline({ run, trace }: Pick<LiveRun, "run" | "trace">): ReactNode {
  const start = Date.parse(run.createdAt);
  const end = Math.max(start + 1, run.endedAt ? Date.parse(run.endedAt) : Date.now());
  const all = timelineOf(trace.steps, start, end);
  const longest = new Set(all.toSorted((one, other) => lengthOf(other) - lengthOf(one)).slice(0, MOST_SHOWN));
  const share = (ms: number): string => `${Math.min(100, Math.max(0, (100 * ms) / (end - start)))}%`;
  return (
    <div className="card flex flex-col gap-2 p-3 text-xs">
      <ol aria-label="Timeline" className="flex flex-col gap-1.5">
        {all
          .filter((stretch) => longest.has(stretch))
          .map((stretch) => (
            <li key={stretch.key} className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)_4rem] items-center gap-2">
              <span className="truncate" title={stretch.title}>
                {stretch.title}
              </span>
              <span className="relative h-2.5 overflow-hidden rounded-sm bg-sunken">
                <span
                  className={cn("absolute inset-y-0 min-w-0.5 rounded-sm", COLOURS[stretch.waitsFor])}
                  style={{ left: share(stretch.startedAt - start), width: share(lengthOf(stretch)) }}
                />
              </span>
              <span className="text-right text-muted tabular-nums">{duration(lengthOf(stretch))}</span>
            </li>
          ))}
      </ol>
      <p className="text-muted">
        {duration(end - start)} in all.
        {all.length > MOST_SHOWN && ` These are the ${MOST_SHOWN} longest of ${all.length.toLocaleString("en")} waits.`}
        {all.some(({ waitsFor }) => waitsFor === "other") &&
          " In between, it waited for a worker, a rate limit, a budget or a retry."}
      </p>
    </div>
  );
}
