import { printArgumentText } from "@slotwork/core/edit";
import type { StepOf } from "@slotwork/core/graph";
import { findTool, isSerious, namesItsTool, STEP_KINDS, stepsById, stepTitle } from "@slotwork/core/graph";
import { Handle, type NodeProps, Position } from "@xyflow/react";
import { TriangleAlertIcon } from "lucide-react";
import type { ReactNode } from "react";
import { memo } from "react";
import { ChipView, Excerpt } from "@/features/editor/prompt/chip-view";
import { CARD } from "@/features/editor/state/commands";
import { isStale, problemsOfStep, tracedStep } from "@/features/editor/state/derived";
import { useEditorState } from "@/features/editor/state/store";
import { StatusMark } from "@/features/runs/status";
import { STEP_LOOKS } from "@/features/steps/step-looks";
import { cn, TONES } from "@/ui/cn";
import { Badge, IconTile } from "@/ui/display";

function CallExcerpt({ step }: { step: StepOf<"call"> }): ReactNode {
  const { tool, arguments: given = {} } = step.configuration;
  const title = useEditorState(({ document }) => findTool(document, { path: tool }, () => undefined)?.title);
  if (!tool) return <span className="italic">No tool yet</span>;
  return (
    <>
      <ChipView chip={{ type: "tool", path: tool, title }} />{" "}
      <Excerpt
        template={Object.entries(given)
          .map(([name, value]) => `${name}: ${printArgumentText(value)}`)
          .join(", ")}
      />
    </>
  );
}

/** Each card reads its own step, so typing in one step draws no other. */
export const StepCard = memo(function StepCard({ id, selected }: NodeProps): ReactNode {
  const { step, problem, status, stale } = useEditorState((state) => {
    const found = stepsById(state.document, state.scopeId).get(id);
    return {
      step: found,
      problem: problemsOfStep(state, id).find(isSerious)?.message,
      status: tracedStep(state, id)?.status,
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
        {namesItsTool(step) ? (
          <CallExcerpt step={step} />
        ) : step.configuration.prompt ? (
          <Excerpt template={step.configuration.prompt} />
        ) : (
          <span className="italic">No prompt yet</span>
        )}
      </p>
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
