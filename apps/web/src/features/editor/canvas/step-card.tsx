import type { Json } from "@slotwork/core/common";
import { isObject } from "@slotwork/core/common";
import { printArgumentText } from "@slotwork/core/edit";
import type { Step, StepOf } from "@slotwork/core/graph";
import {
  findTool,
  isSerious,
  loopOf,
  namesItsTool,
  STEP_KINDS,
  stepsById,
  stepTitle,
  usesItsPrompt,
} from "@slotwork/core/graph";
import { Handle, type NodeProps, Position } from "@xyflow/react";
import { RepeatIcon, TriangleAlertIcon } from "lucide-react";
import type { ReactNode } from "react";
import { memo } from "react";
import { ChipView, Excerpt } from "@/features/editor/prompt/chip-view";
import { isStale, problemsOfStep, tracedStep } from "@/features/editor/state/derived";
import { CARD } from "@/features/editor/state/places";
import { useEditorState } from "@/features/editor/state/store";
import { passProgress } from "@/features/runs/passes";
import { StatusMark } from "@/features/runs/status";
import { STEP_LOOKS } from "@/features/steps/step-looks";
import { conditionInWords } from "@/features/values/operators";
import { cn, TONES } from "@/ui/cn";
import { Badge, IconTile } from "@/ui/display";

function listed(value: Json | undefined): string {
  if (!isObject(value)) return printArgumentText(value);
  return Object.entries(value)
    .map(([name, item]) => `${name}: ${printArgumentText(item)}`)
    .join(", ");
}

function CallExcerpt({ step }: { step: StepOf<"call"> }): ReactNode {
  const { tool, arguments: given = {} } = step.configuration;
  const title = useEditorState(({ document }) => findTool(document, { path: tool }, () => undefined)?.title);
  if (!tool) return <span className="italic">No tool yet</span>;
  return (
    <>
      <ChipView chip={{ type: "tool", path: tool, title }} /> <Excerpt template={listed(given)} />
    </>
  );
}

function StepExcerpt({ step }: { step: Step }): ReactNode {
  if (namesItsTool(step)) return <CallExcerpt step={step} />;
  const rules = step.type === "route" ? (step.configuration.rules ?? []) : [];
  const template =
    step.configuration.prompt ||
    (step.type === "compose"
      ? listed(step.configuration.value)
      : rules.map(({ when }) => conditionInWords(when)).join("; "));
  return template ? (
    <Excerpt template={template} />
  ) : (
    <span className="italic">{usesItsPrompt(step) ? "No prompt yet" : "No rule yet"}</span>
  );
}

function LoopLine({ step, progress }: { step: Step; progress?: string }): ReactNode {
  const { each, repeat } = loopOf(step);
  const template = each
    ? `For each of ${printArgumentText(each.in)}`
    : repeat && `Until ${conditionInWords(repeat.until)}`;
  return (
    template && (
      <div className="mx-3 mb-3 flex gap-1.5 border-t pt-2 text-xs leading-5">
        <RepeatIcon className="mt-0.5 size-3.5 text-muted" />
        <p className="min-w-0">
          <span className="wrap-anywhere line-clamp-2">
            <Excerpt template={template} />
          </span>
          {progress && <span className="text-muted tabular-nums">{progress}</span>}
        </p>
      </div>
    )
  );
}

/** Each card reads its own step, so typing in one step draws no other. */
export const StepCard = memo(function StepCard({ id, selected }: NodeProps): ReactNode {
  const { step, problem, status, progress, stale } = useEditorState((state) => {
    const found = stepsById(state.document, state.scopeId).get(id);
    const traced = tracedStep(state, id);
    return {
      step: found,
      problem: problemsOfStep(state, id).find(isSerious)?.message,
      status: traced?.status,
      progress: traced && passProgress(traced),
      stale: found && isStale(state, found),
    };
  });
  if (!step) return null;
  const { icon, tone } = STEP_LOOKS[step.type];
  return (
    <div
      style={{ width: CARD.width }}
      className={cn(
        "card",
        !STEP_KINDS[step.type].canBeAdded && "border-edge border-dashed",
        status === "skipped" && "border-dashed",
        problem && "border-warn",
        status === "failed" && "border-bad",
        (status === "running" || status === "waiting") && "border-info",
        selected && "border-accent ring-3 ring-accent/20",
      )}
    >
      <Handle type="target" position={Position.Left} />
      <div className="flex items-center gap-2 px-3 pt-3">
        <IconTile icon={icon} tone={tone} />
        <span className="min-w-0 flex-1 truncate font-semibold">{stepTitle(step)}</span>
        {status && status !== "pending" && (
          <>
            {stale && <Badge tone="warn">Stale</Badge>}
            <StatusMark status={status} />
          </>
        )}
      </div>
      <p className="wrap-anywhere m-3 mt-2 line-clamp-3 min-h-10 text-muted text-xs leading-5">
        <StepExcerpt step={step} />
      </p>
      <LoopLine step={step} progress={progress} />
      {problem && (
        <p title={problem} className={cn("flex gap-1.5 rounded-b-xl px-3 py-1.5 text-xs", TONES.warn)}>
          <TriangleAlertIcon className="mt-px size-3.5" />
          <span className="line-clamp-2">{problem}</span>
        </p>
      )}
      <Handle type="source" position={Position.Right} />
    </div>
  );
});
