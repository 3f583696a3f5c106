import { describeChanges } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import type { PublishPreview } from "@slotwork/server/graphs";
import { useMutation, useQuery } from "@tanstack/react-query";
import { HistoryIcon } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { api, client } from "@/lib/api";
import { Button } from "@/ui/button";
import { Badge, Block, Bullets, Folded, Notice, Time } from "@/ui/display";
import { Modal } from "@/ui/overlay";
import { Empty, Loaded } from "@/ui/page";

function Consequences({ preview: { breaks, affected, orphanedRules } }: { preview: PublishPreview }): ReactNode {
  const callers = [
    ...affected.graphs.map((title) => `the graph ${title}`),
    ...affected.contexts.map((name) => `the context ${name}`),
  ];
  return (
    <>
      {breaks.length > 0 && (
        <Notice tone="warn">
          <b className="font-semibold">This breaks its signature.</b>
          <Bullets lines={breaks.map(({ id, message }) => `${id}: ${message}`)} />
          <p className="mt-1">
            {callers.length > 0
              ? `It affects ${callers.join(", ")}, and any program that calls it.`
              : "No graph or context of this team calls it. Outside programs may."}
          </p>
        </Notice>
      )}
      {orphanedRules.length > 0 && (
        <Notice tone="warn">
          <b className="font-semibold">These rules would no longer fit.</b>
          <Bullets lines={orphanedRules} />
        </Notice>
      )}
    </>
  );
}

export function PublishDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const router = useRouter();
  const name = useEditorState(({ document }) => document.name);
  const query = useQuery(api.graphs.previewPublish.queryOptions({ id }, { gcTime: 0 }));
  const publish = useMutation(
    api.graphs.publish.mutationOptions({
      onSuccess: ({ version }) => {
        toast.success(`Version ${version} is published.`, {
          action: { label: "Run-only page", onClick: () => router.push(`/graphs/${id}/run`) },
        });
        onClose();
      },
    }),
  );
  return (
    <Modal
      title="Publish"
      lead="A version never changes. Colleagues, jobs and other graphs use the newest."
      onClose={onClose}
    >
      <Loaded query={query}>
        {(preview) => (
          <>
            {preview.nextVersion > 1 && (
              <Block title={`Since version ${preview.nextVersion - 1}`}>
                {preview.changes.length > 0 ? (
                  <Bullets lines={preview.changes} />
                ) : (
                  <p className="text-muted">Nothing that affects a run has changed.</p>
                )}
              </Block>
            )}
            {preview.nextVersion === 1 && (
              <Notice>
                From now on it keeps the name <code className="font-semibold text-xs">{name}</code>, which models,
                layers and programs call it by. To change that, retitle it first.
              </Notice>
            )}
            <Consequences preview={preview} />
            {preview.problems.length > 0 && (
              <Notice tone="bad">
                <Bullets lines={preview.problems} />
              </Notice>
            )}
            <Button
              variant="primary"
              busy={publish.isPending}
              disabled={preview.problems.length > 0}
              onClick={() => publish.mutate({ id })}
            >
              Publish version {preview.nextVersion}
            </Button>
          </>
        )}
      </Loaded>
    </Modal>
  );
}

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

export function VersionsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const editor = useGraphEditor();
  const { id, readOnly } = editor.state;
  const query = useQuery(api.graphs.versions.queryOptions({ id }));
  // As an edit of this editor's own, so that it can be undone.
  const restore = useMutation({
    mutationFn: (version: number) => client.graphs.version.query({ id, version }),
    onSuccess: ({ document, version }) => {
      editor.edit(() => document as GraphDocument);
      toast(`The draft is now version ${version}.`, {
        action: { label: "Undo", onClick: () => editor.travel("undo") },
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
                  <Button small aria-label={`Restore version ${version}`} onClick={() => restore.mutate(version)}>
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
