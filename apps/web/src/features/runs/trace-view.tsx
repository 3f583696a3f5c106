import { REHEARSAL } from "@slotwork/core/connection";
import type { TraceCall, TraceNode } from "@slotwork/core/run";
import { nodeAddressOf } from "@slotwork/core/run";
import { textPart } from "@slotwork/core/template";
import { ChevronRightIcon, DramaIcon, ListTodoIcon, TriangleAlertIcon, WrenchIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { STEP_LOOKS } from "@/features/steps/step-looks";
import { ArgumentList, PartsView } from "@/features/values/parts-view";
import { counted, duration } from "@/lib/format";
import { cn } from "@/ui/cn";
import { Badge, Block, Code, Folded, Notice } from "@/ui/display";
import { StatusMark } from "./status";
import type { LiveRun } from "./use-run";

function CallDetails({ call }: { call: TraceCall }): ReactNode {
  return (
    <>
      {call.note && <Notice tone={call.effective ? "info" : "warn"}>{call.note}</Notice>}
      <Block title={`Stored arguments: what the ${call.byModel ? "model" : "step"} sent`}>
        <Code label="Stored arguments" value={call.stored} />
      </Block>
      {call.effective && (
        <Block title="Effective arguments: what the tool got">
          <ArgumentList
            values={call.effective}
            origins={call.origins}
            caller={call.byModel ? "from the model" : "from the step"}
          />
        </Block>
      )}
      {call.declaration && (
        <Folded title="Declaration offered">
          <Code label="Declaration offered" value={call.declaration} />
        </Folded>
      )}
    </>
  );
}

function describeAnswer({ answer, by }: TraceNode["answers"][number]): string {
  if (answer.expired) return "No answer came by the deadline";
  const did = answer.decision
    ? {
        approve: answer.arguments ? "Edited and approved" : "Approved",
        deny: "Denied",
        retry: "Sent again",
        skip: "Skipped",
      }[answer.decision]
    : "Answered";
  return `${did} by ${by}`;
}

export function NodeDetails({ node }: { node: TraceNode }): ReactNode {
  const { failure, warnings, call, system, prompt, offer, answers, output, route } = node;
  const isRehearsal = offer?.model.connection === REHEARSAL;
  return (
    <div className="flex min-w-0 flex-col gap-3">
      {failure && (
        <Notice tone="bad">
          {failure.detail ?? failure.message} {failure.fix}
        </Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {call && <CallDetails call={call} />}
      {system && (
        <Block title="System prompt">
          <PartsView plain parts={[textPart(system)]} />
        </Block>
      )}
      {prompt && prompt.length > 0 && (
        <Block title={node.kind === "task" ? "Task" : "Filled prompt"}>
          <PartsView plain parts={prompt} />
        </Block>
      )}
      {offer && offer.tools.length > 0 && (
        <Folded title={`${counted(offer.tools.length, "tool")} offered`}>
          <Code label="Tools offered" value={offer.tools.map(({ declaration }) => declaration)} />
        </Folded>
      )}
      {[...answers.entries()].map(([position, given]) => (
        <Block key={position} title={describeAnswer(given)}>
          {given.answer.values && <ArgumentList values={given.answer.values} caller="" />}
        </Block>
      ))}
      {route !== undefined && (
        <p>
          Took the branch <Badge tone="accent">{route}</Badge>
        </p>
      )}
      {output && (
        <Block
          title={call && node.status === "failed" ? "What the caller was told" : "Output"}
          aside={
            offer && (
              <Badge icon={isRehearsal ? DramaIcon : undefined}>
                {isRehearsal ? "Rehearsal, not a real model" : `${offer.model.connection} · ${offer.model.model}`}
              </Badge>
            )
          }
        >
          <PartsView parts={output} />
        </Block>
      )}
    </div>
  );
}

export function nodeFigures({ startedAt, endedAt, usage }: TraceNode): string {
  const tokens = usage.input + usage.output;
  return [
    tokens > 0 && counted(tokens, "token"),
    startedAt && endedAt && endedAt > startedAt && duration(endedAt - startedAt),
  ]
    .filter(Boolean)
    .join(" · ");
}

function NodeRow({ node, streaming }: { node: TraceNode; streaming: LiveRun["streaming"] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const Icon = node.type ? STEP_LOOKS[node.type].icon : node.kind === "task" ? ListTodoIcon : WrenchIcon;
  const writing = Object.entries(streaming).findLast(([at]) => nodeAddressOf(at) === node.at)?.[1];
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
      {(isOpen || writing || node.children.length > 0) && (
        <div className="ml-[15px] border-l pl-2">
          {isOpen && (
            <div className="px-2 pt-1 pb-3">
              <NodeDetails node={node} />
            </div>
          )}
          {writing && <p className="wrap-anywhere whitespace-pre-wrap px-2 pb-2 text-muted">{writing.slice(-4000)}</p>}
          <TraceTree nodes={node.children} streaming={streaming} />
        </div>
      )}
    </li>
  );
}

export function TraceTree({ nodes, streaming }: { nodes: TraceNode[]; streaming: LiveRun["streaming"] }): ReactNode {
  return (
    nodes.length > 0 && (
      <ul>
        {nodes.map((node) => (
          <NodeRow key={node.at} node={node} streaming={streaming} />
        ))}
      </ul>
    )
  );
}
