import { configureStep, retitleStep } from "@slotwork/core/edit";
import type { Step } from "@slotwork/core/graph";
import { canLoop, isSerious, STEP_KINDS, stepTitle, toolRefsOf, usesItsPrompt } from "@slotwork/core/graph";
import { chipsIn } from "@slotwork/core/template";
import { FlaskConicalIcon } from "lucide-react";
import type { ReactNode } from "react";
import { PromptEditor } from "@/features/editor/prompt/prompt-editor";
import { isStale, problemsOfStep, tracedStep } from "@/features/editor/state/derived";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { useLayerKey } from "@/features/editor/unread-rules";
import { NodeDetails } from "@/features/runs/node-details";
import { StatusBadge } from "@/features/runs/status";
import { nodeFigures } from "@/features/runs/trace-view";
import { STEP_LOOKS } from "@/features/steps/step-looks";
import { Button } from "@/ui/button";
import { Badge, Folded, IconTile, Notice } from "@/ui/display";
import { CommitInput } from "@/ui/form";
import { AuthorLayer } from "./author-layer";
import type { Configure } from "./configure";
import { FailureSettings } from "./failure-settings";
import { LoopSettings } from "./loop-settings";
import { StepSettings } from "./step-settings";

function LastResult({ step }: { step: Step }): ReactNode {
  const { runId, node, stale } = useEditorState((state) => ({
    runId: state.run?.run.id,
    node: tracedStep(state, step.id),
    stale: isStale(state, step),
  }));
  if (!runId || !node || node.status === "pending") return null;
  return (
    <section aria-label="Last run" className="flex flex-col gap-3 border-t pt-4">
      <div className="flex items-center gap-2">
        <h3 className="font-semibold">Last run</h3>
        <StatusBadge status={node.status} />
        {stale && <Badge tone="warn">Edited since</Badge>}
        <span className="ml-auto text-muted text-xs">{nodeFigures(node)}</span>
      </div>
      <NodeDetails key={`${runId} ${node.at}`} runId={runId} node={node} />
    </section>
  );
}

export function StepPanel({ step, onTry }: { step: Step; onTry: () => void }): ReactNode {
  const { hasUnread } = useLayerKey(step.id);
  const editor = useGraphEditor();
  const problems = useEditorState((state) => problemsOfStep(state, step.id));
  const { icon, tone, purpose, promptLabel } = STEP_LOOKS[step.type];
  const configure: Configure = (patch) =>
    editor.edit(
      (document, scopeId) => configureStep(document, scopeId, step.id, patch),
      `${step.id} ${Object.keys(patch)}`,
    );
  // Turning from writing to deleting, or adding a chip, begins a new undo step.
  const write = (prompt: string): void =>
    editor.edit(
      (document, scopeId) => configureStep(document, scopeId, step.id, { prompt }),
      `${step.id} ${prompt.length > step.configuration.prompt.length} ${chipsIn(prompt).length}`,
    );
  const hasTools = STEP_KINDS[step.type].tools === "mentioned";
  return (
    <>
      <div className="flex items-center gap-2">
        <IconTile icon={icon} tone={tone} className="size-9" />
        <CommitInput
          aria-label="Step title"
          className="border-transparent font-semibold hover:border-edge/70 sm:text-base"
          value={stepTitle(step)}
          onCommit={(title) =>
            title && editor.edit((document, scopeId) => retitleStep(document, scopeId, step.id, title))
          }
        />
        <Button small title="Runs this step alone, on the samples and the last run's outputs" onClick={onTry}>
          <FlaskConicalIcon className="size-3.5" />
          Try
        </Button>
      </div>
      <p className="-mt-2 text-muted text-xs">{purpose}</p>
      {canLoop(step) && <LoopSettings step={step} configure={configure} />}
      {usesItsPrompt(step) && (
        <PromptEditor
          main
          label={promptLabel}
          stepId={step.id}
          placeholder={`Type @ for a parameter, a step${hasTools ? ", a tool" : ""} or an asset`}
          value={step.configuration.prompt}
          onValue={write}
        />
      )}
      {[...new Set(problems.filter(isSerious).map(({ message }) => message))].map((message) => (
        <Notice key={message} tone="warn">
          {message}
        </Notice>
      ))}
      <StepSettings step={step} configure={configure} />
      {(toolRefsOf(step).length > 0 || step.configuration.layer || hasUnread) && (
        <Folded title="This step's layer" open={hasUnread}>
          <AuthorLayer
            stepId={step.id}
            layer={step.configuration.layer}
            problems={problems}
            onLayer={(layer) => configure({ layer: layer.tools ? layer : undefined })}
          />
        </Folded>
      )}
      <FailureSettings step={step} />
      <LastResult step={step} />
    </>
  );
}
