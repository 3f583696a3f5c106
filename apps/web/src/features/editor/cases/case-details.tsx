import { configureCase, removeCase } from "@slotwork/core/edit";
import type { Case } from "@slotwork/core/graph";
import { caseKey, caseNameSchema } from "@slotwork/core/graph";
import { ArrowLeftIcon, Trash2Icon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { ContextSelect, usePolicy } from "@/features/team/context-select";
import { IconButton } from "@/ui/button";
import { Notice, Segments } from "@/ui/display";
import { CommitInput, Labelled } from "@/ui/form";
import { STALE_RESULTS } from "./case-list";
import { CaseResult } from "./case-result";
import { CaseAnswers, CaseInputs } from "./case-values";
import { Expectations } from "./expectations";
import { StartButton } from "./run-controls";
import { StandIns } from "./stand-ins";
import type { CaseRunner } from "./use-case-runner";

const VIEWS = [
  ["case", "The case"],
  ["result", "Its result"],
] as const;

export function CaseDetails({ saved, runner }: { saved: Case; runner: CaseRunner }): ReactNode {
  const editor = useGraphEditor();
  const readOnly = useEditorState((state) => state.readOnly);
  const hasContexts = Boolean(usePolicy()?.contexts.length);
  const { name } = saved;
  const { report, isStale, isBusy } = runner;
  const tallies = report?.rows.find((row) => row.name === name)?.tallies;
  const [view, setView] = useState<"case" | "result">(tallies ? "result" : "case");
  // An upload can end long after it began, so an edit is made on the case as it is by then.
  const change = (edit: (now: Case) => Partial<Case>): void =>
    editor.edit((document) => {
      const now = document.cases?.find((one) => caseKey(one) === caseKey(saved));
      return now ? configureCase(document, now.name, edit(now)) : document;
    }, `case ${name}`);
  const rename = (typed: string): void => {
    const { data: next, error } = caseNameSchema.safeParse(typed);
    if (next === undefined) return void toast.error(error?.issues[0]?.message);
    editor.edit((document) => configureCase(document, name, { name: next }));
  };
  const remove = (): void => {
    editor.edit((document) => removeCase(document, name));
    const edit = editor.state.undo.at(-1);
    toast(`The case “${name}” is deleted.`, {
      action: { label: "Undo", onClick: () => editor.travel("undo", edit) },
    });
  };
  return (
    <>
      <div className="flex items-center gap-1">
        <IconButton label="All cases" icon={ArrowLeftIcon} onClick={() => editor.set({ caseName: undefined })} />
        <CommitInput
          aria-label="Case name"
          readOnly={readOnly}
          className="font-semibold"
          value={name}
          onCommit={rename}
        />
        {!readOnly && <IconButton label="Delete the case" icon={Trash2Icon} onClick={remove} />}
      </div>
      {!readOnly && <StartButton runner={runner} name={name} onStart={() => setView("result")} />}
      <Segments label="Show" value={view} options={VIEWS} onValue={setView} />
      {view === "case" ? (
        <fieldset disabled={readOnly} className="flex min-w-0 flex-col gap-4">
          <CaseInputs saved={saved} change={change} />
          {(hasContexts || saved.context) && (
            <Labelled label="Context">
              <ContextSelect value={saved.context} onValue={(context) => change(() => ({ context }))} />
            </Labelled>
          )}
          <CaseAnswers saved={saved} change={change} />
          <StandIns saved={saved} change={change} />
          <Expectations saved={saved} change={change} />
        </fieldset>
      ) : report && tallies ? (
        <>
          {isStale && <Notice tone="warn">{STALE_RESULTS}</Notice>}
          <CaseResult report={report} tallies={tallies} />
        </>
      ) : (
        <p className="text-muted">{isBusy ? "Running…" : "It was not among the cases that were last run."}</p>
      )}
    </>
  );
}
