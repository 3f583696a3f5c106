import { useMutation } from "@tanstack/react-query";
import { PlayIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ModelField } from "@/features/editor/panel/model-settings";
import { useEditorState } from "@/features/editor/state/store";
import { ContextSelect, usePolicy } from "@/features/team/context-select";
import { api } from "@/lib/api";
import { Button } from "@/ui/button";
import { Labelled, Select } from "@/ui/form";
import { useHasMistakes, useHasUnfinishedInput } from "@/ui/use-typing";
import type { CaseRunner, Rival } from "./use-case-runner";

const RIVALS: Record<string, Rival> = { version: { version: "live" }, model: { model: "" }, context: { context: "" } };
const TIMES = [["1", "Once"], ...["3", "5", "10", "20"].map((count) => [count, `${count} times`] as const)] as const;

/** With a `name`, it runs that case alone. */
export function StartButton({
  runner: { start, isBusy, isIncomplete, report },
  name,
  onStart,
}: {
  runner: CaseRunner;
  name?: string;
  onStart?: () => void;
}): ReactNode {
  const hasMistakes = [useHasMistakes(), useHasUnfinishedInput()].includes(true);
  const begin = (): void => {
    // A field's mistake must stay in view, and the start is then refused for it.
    if (!hasMistakes) onStart?.();
    start(name);
  };
  const cancel = useMutation(api.cases.cancel.mutationOptions());
  return (
    <div className="flex gap-2">
      <Button variant="primary" className="flex-1" busy={isBusy} disabled={isIncomplete} onClick={begin}>
        {!isBusy && <PlayIcon />}
        {name ? "Run this case" : "Run all cases"}
      </Button>
      {report && !report.isDone && (
        <Button busy={cancel.isPending} onClick={() => cancel.mutate({ id: report.id })}>
          Stop
        </Button>
      )}
    </div>
  );
}

export function RunControls({ runner }: { runner: CaseRunner }): ReactNode {
  const { rival, setRival, times, setTimes } = runner;
  const isPublished = useEditorState((state) => state.isPublished);
  const hasContexts = Boolean(usePolicy()?.contexts.length);
  return (
    <div className="flex flex-col gap-3">
      <div className="grid grid-cols-[2fr_1fr] gap-3">
        <Labelled label="Set the draft beside">
          <Select
            value={Object.keys(rival ?? {})[0] ?? ""}
            options={[
              ["", "Nothing"],
              ...(isPublished ? [["version", "The live version"] as const] : []),
              ["model", "Another model"],
              ...(hasContexts ? [["context", "Another context"] as const] : []),
            ]}
            onValue={(kind) => setRival(RIVALS[kind])}
          />
        </Labelled>
        <Labelled label="Run each">
          <Select value={String(times)} options={TIMES} onValue={(count) => setTimes(Number(count))} />
        </Labelled>
      </div>
      {rival && "model" in rival && (
        <ModelField label="The other model" model={rival.model} onModel={(model = "") => setRival({ model })} />
      )}
      {rival && "context" in rival && (
        <Labelled label="The other context">
          <ContextSelect none="Choose…" value={rival.context} onValue={(context = "") => setRival({ context })} />
        </Labelled>
      )}
      <StartButton runner={runner} />
    </div>
  );
}
