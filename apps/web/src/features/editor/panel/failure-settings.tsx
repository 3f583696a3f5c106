import { connectOnError, removeErrorEdge } from "@slotwork/core/edit";
import type { Step } from "@slotwork/core/graph";
import { isErrorEdge, stepTitle, upstreamOf } from "@slotwork/core/graph";
import type { ReactNode } from "react";
import { addFailureStep } from "@/features/editor/state/commands";
import { useGraphEditor, useScope } from "@/features/editor/state/store";
import { Labelled, Select } from "@/ui/form";

/** Where the run goes if this step fails. A file can give it several such edges, and each gets a line. */
export function FailureSettings({ step }: { step: Step }): ReactNode {
  const editor = useGraphEditor();
  const { document, scopeId, scope } = useScope();
  const targets = scope.edges.filter((edge) => edge.from === step.id && isErrorEdge(edge)).map(({ to }) => to);
  const earlier = upstreamOf(document, scopeId, step.id);
  const options = scope.nodes
    .filter(({ id }) => !earlier.has(id))
    .map((other) => [`to ${other.id}`, `Go to ${stepTitle(other)}`] as const);
  const choose = (before: string | undefined, choice: string): void => {
    if (choice === "new") addFailureStep(editor, step.id);
    else
      editor.edit((current) => {
        const without = removeErrorEdge(current, scopeId, step.id, before);
        return choice ? connectOnError(without, scopeId, step.id, choice.slice("to ".length)) : without;
      });
  };
  return [targets[0], ...targets.slice(1)].map((target) => (
    <Labelled
      key={target === targets[0] ? "" : target}
      label="If it fails"
      hint={target && `That step runs only then, and can mention @${stepTitle(step)} › message.`}
    >
      <Select
        acts
        value={target ? `to ${target}` : ""}
        options={[["", "Fail the run"], ...(target ? [] : [["new", "Go to a new step"] as const]), ...options]}
        onValue={(choice) => choose(target, choice)}
      />
    </Labelled>
  ));
}
