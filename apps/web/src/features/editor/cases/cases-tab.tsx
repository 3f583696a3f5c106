import { addCases } from "@slotwork/core/edit";
import { caseKey, MAIN_SCOPE, usedParameters } from "@slotwork/core/graph";
import { useMutation, useQuery } from "@tanstack/react-query";
import { ListChecksIcon, PlusIcon, TableIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import type { Autosave } from "@/features/editor/state/autosave";
import type { Editor } from "@/features/editor/state/store";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { api } from "@/lib/api";
import { newId } from "@/lib/new-id";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/form";
import { Empty } from "@/ui/page";
import { CaseDetails } from "./case-details";
import { CaseList } from "./case-list";
import { RunControls } from "./run-controls";
import { TableDialog } from "./table-dialog";
import { useCaseRunner } from "./use-case-runner";

/** It starts from the parameters' samples. */
function addNewCase(editor: Editor): void {
  const before = editor.state.document;
  editor.edit((document) => {
    const samples = usedParameters(document, MAIN_SCOPE).flatMap(({ field: { name, sample }, metadata }) =>
      sample === undefined || metadata.enabled === false ? [] : [[name, sample]],
    );
    return addCases(document, [
      { name: "New case", id: newId(), ...(samples.length > 0 && { inputs: Object.fromEntries(samples) }) },
    ]);
  });
  if (editor.state.document !== before) editor.set({ caseName: editor.state.document.cases?.at(-1)?.name });
}

function RequirePass({ id, readOnly }: { id: string; readOnly: boolean }): ReactNode {
  const required = useQuery(api.graphs.revision.queryOptions({ id })).data?.requirePass;
  const change = useMutation(api.graphs.requirePass.mutationOptions());
  return (
    required !== undefined && (
      <Checkbox
        label="Publish only when every case has passed"
        checked={required}
        disabled={readOnly || change.isPending}
        onChecked={(next) => change.mutate({ id, required: next })}
      />
    )
  );
}

export function CasesTab({ autosave }: { autosave: Autosave }): ReactNode {
  const editor = useGraphEditor();
  const { id, cases, caseName, readOnly, isMain } = useEditorState((state) => ({
    id: state.id,
    cases: state.document.cases,
    caseName: state.caseName,
    readOnly: state.readOnly,
    isMain: state.scopeId === MAIN_SCOPE,
  }));
  const runner = useCaseRunner(editor, autosave);
  const [isImporting, setImporting] = useState(false);
  if (!isMain)
    return (
      <Empty icon={ListChecksIcon} title="Cases run the whole graph">
        <Button onClick={() => editor.set({ scopeId: MAIN_SCOPE, selected: [] })}>Go to the main graph</Button>
      </Empty>
    );
  const open = cases?.find(({ name }) => name === caseName);
  if (open) return <CaseDetails key={caseKey(open)} saved={open} runner={runner} />;
  const adding = !readOnly && (
    <div className="flex flex-wrap gap-2">
      <Button small onClick={() => addNewCase(editor)}>
        <PlusIcon />
        New case
      </Button>
      <Button small onClick={() => setImporting(true)}>
        <TableIcon />
        From a table
      </Button>
    </div>
  );
  return (
    <>
      {cases ? (
        <>
          {!readOnly && <RunControls runner={runner} />}
          <CaseList cases={cases} runner={runner} />
          {adding}
        </>
      ) : (
        <Empty icon={ListChecksIcon} title="No cases yet">
          A case is a set of inputs, and what to expect of them. It sends no write and asks nobody. Save a run as one,
          or add your own.
          {adding}
        </Empty>
      )}
      <RequirePass id={id} readOnly={readOnly} />
      {isImporting && <TableDialog autosave={autosave} onClose={() => setImporting(false)} />}
    </>
  );
}
