import { describeChanges, pastEdit, renameGraph, withLaterNames } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { HistoryIcon } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import type { Autosave } from "@/features/editor/state/autosave";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { api, client, isRefusal } from "@/lib/api";
import { Button } from "@/ui/button";
import { Badge, Bullets, Folded, Notice, Time } from "@/ui/display";
import { Modal } from "@/ui/overlay";
import { Empty, Loaded } from "@/ui/page";

function VersionChanges({ id, version }: { id: string; version: number }): ReactNode {
  const documentOf = async (wanted: number): Promise<GraphDocument> =>
    (await client.graphs.version.query({ id, version: wanted })).document as GraphDocument;
  const query = useQuery({
    queryKey: ["version changes", id, version],
    staleTime: "static",
    queryFn: async () => describeChanges(await documentOf(version - 1), await documentOf(version)),
  });
  return <Loaded query={query}>{(lines) => <Bullets lines={lines.length > 0 ? lines : ["Only the layout"]} />}</Loaded>;
}

/** What a restore would drop for good, whoever made it. */
function UnpublishedChanges({ published }: { published: GraphDocument }): ReactNode {
  const draft = useEditorState((state) => state.document);
  const lines = describeChanges(published, draft);
  return (
    lines.length > 0 && (
      <Notice tone="warn">
        Restoring drops these changes, yours or a colleague's, which are in no version.
        <Bullets lines={lines} />
      </Notice>
    )
  );
}

export function VersionsDialog({ autosave, onClose }: { autosave: Autosave; onClose: () => void }): ReactNode {
  const editor = useGraphEditor();
  const { id, readOnly } = editor.state;
  const query = useQuery(api.graphs.versions.queryOptions({ id }));
  const newest = readOnly ? undefined : query.data?.[0]?.version;
  const published = useQuery(api.graphs.version.queryOptions(newest ? { id, version: newest } : skipToken));
  const restore = useMutation({
    mutationFn: async (version: number) => {
      const shown = editor.state.document;
      await autosave.requireSaved();
      const older = (await client.graphs.version.query({ id, version })).document as GraphDocument;
      const restored = withLaterNames(older, (published.data?.document ?? older) as GraphDocument);
      const { document, revision, undo } = editor.state;
      if (describeChanges(shown, document).length > 0)
        throw new Error("Someone changed the draft meanwhile. See what restoring drops now, and restore again.");
      const edit = pastEdit(document, renameGraph(restored, document.name));
      // Beforehand, since the draft can be replaced though the reply never comes.
      editor.set({ undo: [...undo, edit], redo: [] });
      try {
        await autosave.catchUp((await client.graphs.restore.mutate({ id, version, revision })).revision);
      } catch (error) {
        if (!isRefusal(error))
          throw new Error("No reply came. If the draft was restored all the same, Undo takes that back.");
        editor.set({ undo });
        throw error;
      }
      return edit;
    },
    onSuccess: (edit, version) => {
      toast(`The draft is now version ${version}.`, {
        action: { label: "Undo", onClick: () => editor.travel("undo", edit) },
      });
      onClose();
    },
  });
  return (
    <Modal title="Versions" lead="Restoring one changes the draft. Every version stays." onClose={onClose}>
      {newest && (
        <Loaded query={published}>
          {({ document }) => <UnpublishedChanges published={document as GraphDocument} />}
        </Loaded>
      )}
      <Loaded query={query}>
        {(versions) =>
          versions.length === 0 ? (
            <Empty icon={HistoryIcon} title="Not published yet" />
          ) : (
            versions.map(({ version, publishedBy, publishedAt }) => (
              <div key={version} className="flex flex-wrap items-center gap-x-3 gap-y-2">
                <Badge tone="good">Version {version}</Badge>
                <span className="flex-1 truncate text-muted">
                  {publishedBy}, <Time iso={publishedAt} />
                </span>
                {!readOnly && (
                  <Button
                    small
                    busy={restore.isPending}
                    disabled={!published.data}
                    aria-label={`Restore version ${version}`}
                    onClick={() => restore.mutate(version)}
                  >
                    Restore
                  </Button>
                )}
                {version > 1 && (
                  <div className="w-full">
                    <Folded title="What changed" open={version === versions.length}>
                      <VersionChanges id={id} version={version} />
                    </Folded>
                  </div>
                )}
              </div>
            ))
          )
        }
      </Loaded>
    </Modal>
  );
}
