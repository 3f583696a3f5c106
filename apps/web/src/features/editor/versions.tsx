import type { GraphDocument } from "@slotwork/core/graph";
import type { PublishPreview } from "@slotwork/db/graphs";
import { useMutation, useQuery } from "@tanstack/react-query";
import { HistoryIcon } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { useGraphEditor } from "@/features/editor/state/store";
import { api, client } from "@/lib/api";
import { Button } from "@/ui/button";
import { Badge, Block, Bullets, Notice, Time } from "@/ui/display";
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
              <div key={version} className="flex items-center gap-3">
                <Badge tone="good">Version {version}</Badge>
                <span className="flex-1 truncate text-muted">
                  {publishedBy}, <Time iso={publishedAt} />
                </span>
                {!readOnly && (
                  <Button small aria-label={`Restore version ${version}`} onClick={() => restore.mutate(version)}>
                    Restore
                  </Button>
                )}
              </div>
            ))
          )
        }
      </Loaded>
    </Modal>
  );
}
