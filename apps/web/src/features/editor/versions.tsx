import type { Change } from "@slotwork/core/edit";
import { describeChanges, invertChanges } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { useMutation, useQuery } from "@tanstack/react-query";
import { HistoryIcon } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import type { Autosave } from "@/features/editor/state/autosave";
import { useGraphEditor } from "@/features/editor/state/store";
import { api, client } from "@/lib/api";
import { Button } from "@/ui/button";
import { Badge, Bullets, Folded, Time } from "@/ui/display";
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

export function VersionsDialog({ autosave, onClose }: { autosave: Autosave; onClose: () => void }): ReactNode {
  const editor = useGraphEditor();
  const { id, readOnly } = editor.state;
  const query = useQuery(api.graphs.versions.queryOptions({ id }));
  const restore = useMutation({
    mutationFn: async (version: number) => {
      await autosave.requireSaved();
      const undo = await client.graphs.restore.mutate({ id, version, revision: editor.state.revision });
      await autosave.catchUp(undo.revision);
      return invertChanges(undo.changes as Change[]);
    },
    onSuccess: (changes, version) => {
      editor.set({ undo: [...editor.state.undo, changes], redo: [] });
      toast(`The draft is now version ${version}.`, {
        action: { label: "Undo", onClick: () => editor.travel("undo", changes) },
      });
      onClose();
    },
  });
  return (
    <Modal title="Versions" lead="Restoring one changes the draft. Every version stays." onClose={onClose}>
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
