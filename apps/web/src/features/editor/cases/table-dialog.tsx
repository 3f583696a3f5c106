import type { BatchChoices } from "@slotwork/core/batch";
import { counted } from "@slotwork/core/common";
import { addCases, numberTakenNames } from "@slotwork/core/edit";
import type { Case } from "@slotwork/core/graph";
import { MAIN_SCOPE, usedParameters } from "@slotwork/core/graph";
import { mayHoldFile } from "@slotwork/core/parameter";
import type { BatchPreview } from "@slotwork/server/batches";
import { skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { FilesBeside, hasOpenQuestion, TableQuestions } from "@/features/batches/table-choices";
import { keyOfFile, TABLE_TYPES, tableOf } from "@/features/batches/table-of";
import type { Autosave } from "@/features/editor/state/autosave";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { ContextSelect, usePolicy } from "@/features/team/context-select";
import { client } from "@/lib/api";
import { Bullets, Notice } from "@/ui/display";
import { FileDrop } from "@/ui/file-drop";
import { Labelled } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";
import { useHasUnfinishedInput } from "@/ui/use-typing";

type CaseTable = BatchPreview & { cases: Case[] };

function notesOn({ notes, shared, rows, counts }: CaseTable): string[] {
  return [
    ...notes,
    ...shared.map(({ title }) => `No column gives "${title}". A case fails if it comes to need that.`),
    ...(counts.asking > 0
      ? [`${counted(counts.asking, "row")} with an empty cell will fail if that value is needed.`]
      : []),
    ...(counts.bad > 0 ? [`${counted(counts.bad, "row")} cannot be read, and will be left out.`] : []),
    ...rows.flatMap(({ line, problems }) => (problems.length > 0 ? `Row ${line}: ${problems.join(" ")}` : [])),
  ];
}

export function TableDialog({ autosave, onClose }: { autosave: Autosave; onClose: () => void }): ReactNode {
  const editor = useGraphEditor();
  const { id: graphId, document } = useEditorState(({ id, document }) => ({ id, document }));
  const fields = usedParameters(document, MAIN_SCOPE).map(({ field }) => field);
  const [file, setFile] = useState<File>();
  const [choices, setChoices] = useState<BatchChoices>({});
  const [context, setContext] = useState<string>();
  const hasContexts = Boolean(usePolicy()?.contexts.length);
  const isUploading = useHasUnfinishedInput();
  const read = async (chosen: File): Promise<CaseTable> => {
    await autosave.requireSaved();
    return (await client.cases.readTable.mutate({
      graphId,
      context,
      ...choices,
      ...(await tableOf(chosen)),
    })) as CaseTable;
  };
  const table = useQuery({
    queryKey: ["case table", graphId, fields, context, keyOfFile(file), choices],
    queryFn: file && !isUploading ? () => read(file) : skipToken,
    retry: false,
    gcTime: 0,
  });
  const add = async ({ cases }: CaseTable): Promise<void> => {
    // It throws past the limit, which the form then shows.
    const added = addCases(editor.state.document, cases);
    editor.edit(() => added);
    onClose();
  };
  const choose = (chosen: File): void => {
    setFile(chosen);
    setChoices({ files: choices.files });
  };
  return (
    <Modal
      wide
      isUnsaved={file !== undefined}
      title="Cases from a table"
      lead='A case for each row. Beside its parameters, a column can be "Case", "Context", "Expected", "Expected" and a field, "Contains" or "Judge".'
      onClose={onClose}
    >
      {hasContexts && (
        <Labelled label="Context">
          <ContextSelect value={context} onValue={setContext} />
        </Labelled>
      )}
      <FileDrop disabled={isUploading} aria-label="Rows" accept={TABLE_TYPES} onFile={choose}>
        {file?.name ?? "Choose or drop a CSV, XLSX or JSON Lines file"}
      </FileDrop>
      {fields.some(({ type }) => mayHoldFile(type)) && <FilesBeside choices={choices} onChoices={setChoices} />}
      {file && (
        <Loaded query={table}>
          {(data) => (
            <GuardedForm
              isUnsaved
              action={`Add ${counted(data.cases.length, "case")}`}
              disabled={data.cases.length === 0 || hasOpenQuestion(data, choices)}
              onSubmit={() => add(data)}
            >
              <TableQuestions preview={data} choices={choices} onChoices={setChoices} />
              {notesOn(data).length > 0 && (
                <Notice tone="warn">
                  <Bullets lines={notesOn(data)} />
                </Notice>
              )}
              <div className="max-h-48 overflow-y-auto" tabIndex={0}>
                <Bullets
                  lines={numberTakenNames(document, data.cases).map(
                    ({ name, expect = [] }) => `${name}: ${counted(expect.length, "expectation")}`,
                  )}
                />
              </div>
            </GuardedForm>
          )}
        </Loaded>
      )}
    </Modal>
  );
}
