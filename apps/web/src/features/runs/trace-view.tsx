import type { TraceNode } from "@slotwork/core/run";
import { nodeAddressOf } from "@slotwork/core/run";
import { ChevronRightIcon, ListTodoIcon, TriangleAlertIcon, WrenchIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { STEP_LOOKS } from "@/features/steps/step-looks";
import { counted, duration } from "@/lib/format";
import { cn } from "@/ui/cn";
import { Badge } from "@/ui/display";
import { NodeDetails } from "./node-details";
import { StatusMark } from "./status";
import type { LiveRun } from "./use-run";

export function nodeFigures({ startedAt, endedAt, usage }: TraceNode): string {
  const tokens = usage.input + usage.output;
  return [
    tokens > 0 && counted(tokens, "token"),
    startedAt && endedAt && endedAt > startedAt && duration(endedAt - startedAt),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A node with more than this below it shows its children only when it is opened. */
const MOST_UNFOLDED = 200;

function countBelow({ children }: TraceNode): number {
  let count = 0;
  for (const child of children) if (count <= MOST_UNFOLDED) count += 1 + countBelow(child);
  return count;
}

interface TraceProps {
  runId: string;
  streaming: LiveRun["streaming"];
}

function NodeRow({ node, ...trace }: TraceProps & { node: TraceNode }): ReactNode {
  const { runId, streaming } = trace;
  const [isOpen, setOpen] = useState(false);
  const Icon = node.type ? STEP_LOOKS[node.type].icon : node.kind === "task" ? ListTodoIcon : WrenchIcon;
  const writing = Object.entries(streaming).findLast(([at]) => nodeAddressOf(at) === node.at)?.[1];
  const children = isOpen || countBelow(node) <= MOST_UNFOLDED ? node.children : [];
  return (
    <li className="min-w-0">
      <button
        type="button"
        aria-expanded={isOpen}
        disabled={node.status === "pending" && !node.prompt}
        onClick={() => setOpen(!isOpen)}
        className="flex w-full items-center gap-2 rounded-lg px-2 py-1.5 text-left enabled:hover:bg-sunken"
      >
        <StatusMark status={node.status} />
        <span
          className={cn(
            "truncate font-medium",
            (node.status === "pending" || node.status === "skipped") && "text-muted",
          )}
        >
          {node.title}
        </span>
        <Icon className="size-3.5 text-muted" />
        {node.call && !node.call.effective && node.status === "failed" && <Badge tone="bad">Rejected</Badge>}
        {node.warnings.length > 0 && (
          <TriangleAlertIcon role="img" aria-hidden={false} aria-label="has warnings" className="size-3.5 text-warn" />
        )}
        <span className="ml-auto shrink-0 text-muted text-xs tabular-nums">{nodeFigures(node)}</span>
        <ChevronRightIcon
          className={cn(
            "size-3.5 text-muted transition-transform",
            isOpen && "rotate-90",
            node.status === "pending" && "invisible",
          )}
        />
      </button>
      {(isOpen || writing || children.length > 0) && (
        <div className="ml-[15px] border-l pl-2">
          {isOpen && (
            <div className="px-2 pt-1 pb-3">
              <NodeDetails runId={runId} node={node} />
            </div>
          )}
          {writing && <p className="wrap-anywhere whitespace-pre-wrap px-2 pb-2 text-muted">{writing.slice(-4000)}</p>}
          <TraceTree nodes={children} {...trace} />
        </div>
      )}
    </li>
  );
}

export function TraceTree({ nodes, ...trace }: TraceProps & { nodes: TraceNode[] }): ReactNode {
  return (
    nodes.length > 0 && (
      <ul>
        {nodes.map((node) => (
          <NodeRow key={node.at} node={node} {...trace} />
        ))}
      </ul>
    )
  );
}
