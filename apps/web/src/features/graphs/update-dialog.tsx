import type { Change } from "@slotwork/core/edit";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { api, client, errorText, isStale, SHOWS_OWN_ERROR } from "@/lib/api";
import { textOfFile } from "@/lib/files";
import { Button } from "@/ui/button";
import { Block, Bullets, Notice } from "@/ui/display";
import { FileDrop } from "@/ui/file-drop";
import { GuardedForm } from "@/ui/guarded-form";
import { Link } from "@/ui/link";
import { Modal } from "@/ui/overlay";
import { ImportReport } from "./import-dialog";

/** Replaces a draft with a file, after a look at what that changes. */
export function UpdateDialog({ graphId, onClose }: { graphId: string; onClose: () => void }): ReactNode {
  const [picks, setPicks] = useState(0);
  const preview = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: async (file: File) => {
      const document = await textOfFile(file);
      return { file, document, ...(await client.graphs.previewImport.mutate({ document, graphId })) };
    },
  });
  const replace = useMutation(
    api.graphs.import.mutationOptions({
      ...SHOWS_OWN_ERROR,
      onError: (error) => void (isStale(error) && preview.data && preview.mutate(preview.data.file)),
    }),
  );
  const undo = useMutation(api.graphs.edit.mutationOptions());
  const [shown, done] = [preview.data, replace.data];
  if (undo.data)
    return (
      <Modal title="Undone" onClose={onClose}>
        {undo.data.clashes.length > 0 ? (
          <Notice tone="warn">Part of the draft was changed by someone else since, and stays.</Notice>
        ) : (
          <Notice tone="good">The file's changes are undone.</Notice>
        )}
      </Modal>
    );
  if (done?.undo) {
    const { revision, changes } = done.undo;
    return (
      <Modal title="The draft is replaced" onClose={onClose}>
        <ImportReport imported={done} />
        <div className="flex justify-end gap-2">
          <Button
            busy={undo.isPending}
            onClick={() => undo.mutate({ id: graphId, revision, changes: changes as Change[] })}
          >
            Undo
          </Button>
          <Button variant="primary" asChild>
            <Link href={`/graphs/${graphId}`}>Open in the editor</Link>
          </Button>
        </div>
      </Modal>
    );
  }
  return (
    <Modal
      title="Update from a file"
      lead="The file replaces this graph's draft. Published versions stay."
      onClose={onClose}
    >
      <FileDrop
        aria-label="Graph file"
        accept=".json,application/json"
        disabled={preview.isPending}
        onFile={(chosen) => {
          setPicks(picks + 1);
          preview.mutate(chosen);
        }}
      >
        {preview.isPending ? "Reading…" : (shown?.file.name ?? "Choose or drop a .json file")}
      </FileDrop>
      {preview.error && <Notice tone="bad">{errorText(preview.error)}</Notice>}
      <GuardedForm
        // Its error is about one file.
        key={picks}
        action="Replace the draft"
        disabled={!shown}
        isUnsaved={false}
        onSubmit={async () =>
          shown && replace.mutateAsync({ graphId, document: shown.document, revision: shown.revision })
        }
      >
        {shown && (
          <Block title="What it changes in the draft">
            <Bullets lines={shown.changes.length > 0 ? shown.changes : ["Nothing that affects a run"]} />
          </Block>
        )}
        {shown && shown.warnings.length > 0 && (
          <Notice tone="warn">
            <Bullets lines={shown.warnings} />
          </Notice>
        )}
      </GuardedForm>
    </Modal>
  );
}
