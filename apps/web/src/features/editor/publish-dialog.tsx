import type { Fault } from "@slotwork/server/dependents";
import type { PublishPreview } from "@slotwork/server/graphs";
import { useMutation, useQuery } from "@tanstack/react-query";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { DEPENDENTS_CHANGED } from "@/features/dependents/confirm";
import { FaultList } from "@/features/dependents/faults";
import { useEditorState } from "@/features/editor/state/store";
import { api, client, isStale, SHOWS_OWN_ERROR } from "@/lib/api";
import { Block, Bullets, Notice } from "@/ui/display";
import { GuardedForm } from "@/ui/guarded-form";
import { useNavigate } from "@/ui/link";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";
import { PublishCases } from "./cases/publish-cases";
import { useGraphEditor } from "./state/store";

type Shown = PublishPreview & { dependents: Fault[] };

function Consequences({
  preview: { breaks, affected, orphanedRules, warnings, dependents },
}: {
  preview: Shown;
}): ReactNode {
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
              : "No graph or context of this team calls it. Jobs and outside programs may."}
          </p>
        </Notice>
      )}
      {dependents.length > 0 && (
        <Notice tone="warn">
          <b className="font-semibold">These would break.</b>
          <FaultList faults={dependents} />
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warn">
          <Bullets lines={warnings} />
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
  const navigate = useNavigate();
  const name = useEditorState(({ document }) => document.name);
  // It is read again only after a refusal that says why, never while someone reads it.
  const query = useQuery({
    queryKey: ["publish preview", id],
    queryFn: async (): Promise<Shown> => ({
      ...(await client.graphs.previewPublish.query({ id })),
      dependents: await client.dependents.of.query({ action: "graphs.publish", id }),
    }),
    staleTime: "static",
    gcTime: 0,
  });
  const publish = useMutation(
    api.graphs.publish.mutationOptions({
      ...SHOWS_OWN_ERROR,
      onError: (error) => isStale(error) && query.refetch(),
      onSuccess: ({ version }) => {
        toast.success(`Version ${version} is published.`, {
          action: { label: "Run-only page", onClick: () => navigate(`/graphs/${id}/run`) },
        });
        onClose();
      },
    }),
  );
  const editor = useGraphEditor();
  const openCases = (): void => {
    editor.set({ tab: "cases", caseName: undefined });
    onClose();
  };
  const publishAsShown = async ({ revision, dependents }: Shown): Promise<void> => {
    if (!equal(await client.dependents.of.query({ action: "graphs.publish", id }), dependents)) {
      const { data: now } = await query.refetch();
      if (now?.revision === revision) throw new Error(DEPENDENTS_CHANGED);
    }
    await publish.mutateAsync({ id, revision });
  };
  return (
    <Modal
      title="Publish"
      lead="A version never changes. Colleagues, jobs and other graphs use the newest."
      onClose={onClose}
    >
      <Loaded query={query}>
        {(preview) =>
          preview.isPublished ? (
            <Notice tone="good">
              The draft is version {preview.nextVersion - 1}. There is nothing new to publish.
            </Notice>
          ) : (
            <GuardedForm
              action={`Publish version ${preview.nextVersion}`}
              disabled={preview.problems.length > 0}
              onSubmit={() => publishAsShown(preview)}
            >
              {preview.nextVersion > 1 ? (
                <Block title={`Since version ${preview.nextVersion - 1}`}>
                  <Bullets lines={preview.changes.length > 0 ? preview.changes : ["Only the layout"]} />
                </Block>
              ) : (
                <Notice>
                  From now on it keeps the name <code className="font-semibold text-xs">{name}</code>, which models,
                  layers and programs call it by. To change that, retitle it first.
                </Notice>
              )}
              <PublishCases cases={preview.cases} onOpen={openCases} />
              <Consequences preview={preview} />
              {preview.problems.length > 0 && (
                <Notice tone="bad">
                  <Bullets lines={preview.problems} />
                </Notice>
              )}
            </GuardedForm>
          )
        }
      </Loaded>
    </Modal>
  );
}
