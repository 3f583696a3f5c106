import { MAIN_SCOPE, stepsById } from "@slotwork/core/graph";
import { FlaskConicalIcon, PlayIcon } from "lucide-react";
import { Tabs } from "radix-ui";
import type { ReactNode } from "react";
import { CasesTab } from "@/features/editor/cases/cases-tab";
import type { Autosave } from "@/features/editor/state/autosave";
import type { PanelTab } from "@/features/editor/state/store";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import type { Runner } from "@/features/editor/use-runner";
import { RunActions, RunBody, WhatRan } from "@/features/runs/run-body";
import { canBecomeCase, SaveAsCase } from "@/features/runs/save-as-case";
import { StatusBadge } from "@/features/runs/status";
import { ContextSelect, usePolicy } from "@/features/team/context-select";
import { Button } from "@/ui/button";
import { Link } from "@/ui/link";
import { Empty } from "@/ui/page";
import { Organizer } from "./organizer";
import { ScopePanel, SelectionPanel } from "./scope-panel";
import { StepPanel } from "./step-panel";

const TABS: [PanelTab, string][] = [
  ["step", "Edit"],
  ["parameters", "Parameters"],
  ["run", "Run"],
  ["cases", "Cases"],
];

function EditTab({ runner }: { runner: Runner }): ReactNode {
  const { step, count, scopeId } = useEditorState((state) => ({
    step: stepsById(state.document, state.scopeId).get(state.selected[0] ?? ""),
    count: state.selected.length,
    scopeId: state.scopeId,
  }));
  if (count > 1) return <SelectionPanel count={count} />;
  return step ? (
    <StepPanel
      key={`${scopeId} ${step.id}`}
      step={step}
      onTry={() => runner.start({ useSamples: true, stepId: step.id })}
    />
  ) : (
    <ScopePanel key={scopeId} />
  );
}

function RunTab({ runner }: { runner: Runner }): ReactNode {
  const editor = useGraphEditor();
  const { run, readOnly, isMain } = useEditorState((state) => ({
    run: state.run,
    readOnly: state.readOnly,
    isMain: state.scopeId === MAIN_SCOPE,
  }));
  const hasContexts = Boolean(usePolicy()?.contexts.length);
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {hasContexts && (
          <ContextSelect
            aria-label="Run in the context"
            className="w-auto flex-1"
            value={runner.context}
            onValue={runner.setContext}
          />
        )}
        <Button disabled={readOnly} onClick={() => runner.start({ useSamples: true })}>
          <FlaskConicalIcon />
          Try {isMain ? "it" : "the subgraph"} on its samples
        </Button>
      </div>
      {run ? (
        <>
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span role="status">
              <StatusBadge status={run.run.status} />
            </span>
            <Link href={`/runs/${run.run.id}`} className="link mr-auto text-xs">
              Open the run
            </Link>
            <RunActions small showsDraft live={run} onStarted={runner.show} />
            <div className="flex basis-full items-center justify-between gap-2">
              <WhatRan live={run} />
              {!readOnly && canBecomeCase(run) && (
                <SaveAsCase small run={run.run} onOpen={(caseName) => editor.set({ tab: "cases", caseName })} />
              )}
            </div>
          </div>
          <RunBody live={run} />
        </>
      ) : (
        <Empty icon={PlayIcon} title="Not run yet">
          Press Run. Its questions and results show up here.
        </Empty>
      )}
    </>
  );
}

export function SidePanel({ runner, autosave }: { runner: Runner; autosave: Autosave }): ReactNode {
  const editor = useGraphEditor();
  const { tab, readOnly } = useEditorState((state) => ({ tab: state.tab, readOnly: state.readOnly }));
  return (
    <Tabs.Root
      value={tab}
      onValueChange={(next) => editor.set({ tab: next as PanelTab })}
      className="flex h-full flex-col bg-surface"
    >
      <Tabs.List aria-label="Panel" className="flex shrink-0 gap-1 border-b px-2">
        {TABS.map(([value, title]) => (
          <Tabs.Trigger
            key={value}
            value={value}
            className="-mb-px border-transparent border-b-2 px-2 py-2.5 font-medium -outline-offset-2 text-muted hover:text-ink aria-selected:border-accent aria-selected:text-ink"
          >
            {title}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content key={tab} value={tab} className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2">
        <fieldset disabled={readOnly && tab !== "run" && tab !== "cases"} className="flex min-w-0 flex-col gap-4 p-4">
          {tab === "step" ? (
            <EditTab runner={runner} />
          ) : tab === "parameters" ? (
            <Organizer />
          ) : tab === "cases" ? (
            <CasesTab autosave={autosave} />
          ) : (
            <RunTab runner={runner} />
          )}
        </fieldset>
      </Tabs.Content>
    </Tabs.Root>
  );
}
