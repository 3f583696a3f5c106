import { counted } from "@slotwork/core/common";
import type { TraceNode } from "@slotwork/core/run";
import { nodeAddressOf } from "@slotwork/core/run";
import { ChevronRightIcon, ListTodoIcon, RepeatIcon, TriangleAlertIcon, WrenchIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { STEP_LOOKS } from "@/features/steps/step-looks";
import { duration } from "@/lib/format";
import { cn } from "@/ui/cn";
import { Badge } from "@/ui/display";
import { NodeDetails } from "./node-details";
import { passProgress } from "./passes";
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

const NODE_ICONS = { step: WrenchIcon, call: WrenchIcon, task: ListTodoIcon, item: RepeatIcon, round: RepeatIcon };

interface TraceProps {
  runId: string;
  streaming: LiveRun["streaming"];
}

function NodeRow({ node, ...trace }: TraceProps & { node: TraceNode }): ReactNode {
  const { runId, streaming } = trace;
  const [isOpen, setOpen] = useState(false);
  const Icon = node.type ? STEP_LOOKS[node.type].icon : NODE_ICONS[node.kind];
  const writing = Object.entries(streaming).findLast(([at]) => nodeAddressOf(at) === node.at)?.[1];
  const progress = passProgress(node);
  const isList = node.children[0]?.kind === "item";
  const children = isOpen || isList || countBelow(node) <= MOST_UNFOLDED ? node.children : [];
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
        {node.caught && <Badge tone="warn">Caught</Badge>}
        {node.offer?.isFallback && <Badge tone="warn">Fallback</Badge>}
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
      {(isOpen || writing || progress || children.length > 0) && (
        <div className="ml-[15px] border-l pl-2">
          {progress && <p className="px-2 pb-1 text-muted text-xs tabular-nums">{progress}</p>}
          {isOpen && (
            <div className="px-2 pt-1 pb-3">
              <NodeDetails runId={runId} node={node} />
            </div>
          )}
          {writing && <p className="wrap-anywhere whitespace-pre-wrap px-2 pb-2 text-muted">{writing.slice(-4000)}</p>}
          {isList ? <Items items={children} {...trace} /> : <TraceTree nodes={children} {...trace} />}
        </div>
      )}
    </li>
  );
}

const FEW_ITEMS = 3;
const ITEMS_A_PAGE = 25;

/** A long list is folded to the items that need a look. */
function Items({ items, ...trace }: TraceProps & { items: TraceNode[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const [limit, setLimit] = useState(ITEMS_A_PAGE);
  const isLong = items.length > FEW_ITEMS;
  const troubled = ["failed", "waiting"].flatMap((status) => items.filter((item) => item.status === status));
  const shown = showsAll || !isLong ? items : troubled;
  return (
    <>
      <TraceTree nodes={shown.slice(0, limit)} {...trace} />
      <div className="flex gap-3 px-2 pb-1 text-xs empty:hidden">
        {shown.length > limit && (
          <button type="button" className="link" onClick={() => setLimit(limit * 4)}>
            Show more of the {shown.length.toLocaleString("en")}
          </button>
        )}
        {isLong && (
          <button type="button" className="link" onClick={() => setShowsAll(!showsAll)}>
            {!showsAll
              ? "Show every item"
              : troubled.length > 0
                ? "Show only the failed and waiting"
                : "Fold the items"}
          </button>
        )}
      </div>
    </>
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
