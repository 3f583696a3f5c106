"use client";
import type { GraphDocument } from "@slotwork/core/graph";
import { MAIN_SCOPE, scopeIds, scopeOf, stepTitle } from "@slotwork/core/graph";
import type { Draft } from "@slotwork/server/graphs";
import { useQuery } from "@tanstack/react-query";
import { ReactFlowProvider } from "@xyflow/react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useMemo, useState } from "react";
import { Group, Panel as Pane, Separator } from "react-resizable-panels";
import { useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { Canvas } from "@/features/editor/canvas/canvas";
import { SidePanel } from "@/features/editor/panel/side-panel";
import { Autosave } from "@/features/editor/state/autosave";
import type { OpenEditor } from "@/features/editor/state/left-editors";
import { editorStillSaving, useGoesOnWhenLeft } from "@/features/editor/state/left-editors";
import { Editor, EditorContext } from "@/features/editor/state/store";
import { ArchivedNotice } from "@/features/graphs/archived-notice";
import { useWatch } from "@/features/live/use-live";
import { pageCommands } from "@/features/shell/palette";
import { STEP_LOOKS } from "@/features/steps/step-looks";
import { useMayEditGraph } from "@/features/team/people";
import { api, queryClient } from "@/lib/api";
import { setSearchParams, useAskBeforeLeaving, useDocumentEvent } from "@/lib/hooks";
import { useCan, useSession } from "@/lib/session";
import { Notice } from "@/ui/display";
import type { MenuItem } from "@/ui/overlay";
import { Loaded, Page } from "@/ui/page";
import { WarnsIfDropped } from "@/ui/use-typing";
import { Clashes } from "./clashes";
import { EditorHeader } from "./editor-header";
import { StrandedEdits } from "./stranded-edits";
import { UnreadRules } from "./unread-rules";
import { useRunner } from "./use-runner";

function openEditor(draft: Draft, readOnly: boolean, email: string): OpenEditor {
  const { id, document, revision, latestVersion } = draft;
  const unsaved = editorStillSaving(id);
  const editor =
    unsaved?.editor ?? new Editor({ id, document, revision, readOnly, isPublished: latestVersion !== null });
  const address = new URLSearchParams(location.search);
  editor.set({
    scopeId: address.get("subgraph") ?? MAIN_SCOPE,
    selected: address.getAll("step"),
    caseName: address.get("case") ?? undefined,
    tab: address.has("case") ? "cases" : address.has("run") && !address.has("step") ? "run" : "step",
  });
  return { editor, autosave: unsaved?.autosave ?? new Autosave(editor, draft.lastSaves, email) };
}

/** Ties the editor to the server, the address and the search. */
function useConnected(editor: Editor, autosave: Autosave): { isArchived: boolean } {
  const { id, revision, scopeId, stepId, caseName, isSaved } = useStore(
    editor.store,
    useShallow((state) => ({
      id: state.id,
      revision: state.revision,
      scopeId: state.scopeId,
      stepId: state.selected[0],
      caseName: state.tab === "cases" ? state.caseName : undefined,
      isSaved: state.saving === "saved" && state.clashes.length === 0,
    })),
  );
  useWatch("graphId", id);
  // Kept at hand for when a new title gives the graph a new name.
  useQuery(api.graphs.names.queryOptions());
  useEffect(() => autosave.start(), [autosave]);
  useGoesOnWhenLeft(editor, autosave);
  const server = useQuery(api.graphs.revision.queryOptions({ id }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new reading is another chance, if the last failed.
  useEffect(() => void autosave.catchUp(server.data?.revision ?? 0), [autosave, server.dataUpdatedAt]);
  useEffect(() => {
    if (server.data) editor.set({ isPublished: server.data.latestVersion !== null });
  }, [editor, server.data]);
  const toolProblems = useQuery(api.graphs.problems.queryOptions({ id })).data;
  useEffect(() => editor.set({ toolProblems: toolProblems ?? [] }), [editor, toolProblems]);
  useEffect(() => {
    if (revision > 1)
      for (const stale of [api.graphs.problems.pathFilter(), api.graphs.unlinkedTools.pathFilter()])
        void queryClient.invalidateQueries(stale);
  }, [revision]);
  useEffect(() => setSearchParams({ subgraph: scopeId, step: stepId, case: caseName }), [scopeId, stepId, caseName]);
  useAskBeforeLeaving(!isSaved);
  useEffect(() => {
    const steps = (graph: GraphDocument): (MenuItem & { id: string })[] =>
      scopeIds(graph).flatMap((scope) =>
        scopeOf(graph, scope).nodes.map((step) => ({
          id: `${scope} ${step.id}`,
          label: stepTitle(step),
          icon: STEP_LOOKS[step.type].icon,
          onSelect: () => editor.show(scope, step.id),
        })),
      );
    pageCommands.setState({ list: () => steps(editor.state.document) });
    return () => pageCommands.setState({ list: () => [] });
  }, [editor]);
  return { isArchived: server.data?.archived ?? false };
}

function Workbench({ draft }: { draft: Draft }): ReactNode {
  const owners = useQuery(api.graphs.revision.queryOptions({ id: draft.id })).data?.owners ?? draft.owners;
  const [canEdit, isEditor] = [useMayEditGraph(owners), useCan("edit")];
  const { email } = useSession();
  const [{ editor, autosave }] = useState(() => openEditor(draft, !canEdit, email));
  useEffect(() => editor.set({ readOnly: !canEdit }), [editor, canEdit]);
  const { isArchived } = useConnected(editor, autosave);
  const runner = useRunner(editor, autosave);
  const scopeId = useStore(editor.store, (state) => state.scopeId);
  const [isNarrow] = useState(() => innerWidth < 768);
  useDocumentEvent("keydown", ({ key, ctrlKey, metaKey, target }) => {
    if (
      canEdit &&
      key === "Enter" &&
      (ctrlKey || metaKey) &&
      !(target instanceof Element && target.closest("form, [role=dialog]"))
    )
      runner.start();
  });
  const canvas = useMemo(
    () => (
      <ReactFlowProvider key={scopeId}>
        <Canvas />
      </ReactFlowProvider>
    ),
    [scopeId],
  );
  return (
    <EditorContext value={editor}>
      <div className="flex h-full flex-col">
        <EditorHeader runner={runner} autosave={autosave} />
        {isArchived && (
          <div className="border-b p-2">
            <ArchivedNotice />
          </div>
        )}
        {isEditor && !canEdit && (
          <div className="border-b p-2">
            <Notice>Only its owners may change this graph: {owners.join(", ")}.</Notice>
          </div>
        )}
        <StrandedEdits />
        <Clashes />
        <UnreadRules />
        <Group orientation={isNarrow ? "vertical" : "horizontal"} className="min-h-0 flex-1">
          <Pane minSize={160}>{canvas}</Pane>
          <Separator aria-label="Resize the panel" className="min-h-px min-w-px bg-line hover:bg-accent" />
          <Pane defaultSize={isNarrow ? "55%" : 420} minSize={isNarrow ? 160 : 320}>
            <WarnsIfDropped value>
              <SidePanel runner={runner} autosave={autosave} />
            </WarnsIfDropped>
          </Pane>
        </Group>
      </div>
    </EditorContext>
  );
}

export function EditorPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  // Read once. From then on the editor holds the document.
  const query = useQuery(api.graphs.get.queryOptions({ id }, { staleTime: "static", gcTime: 0 }));
  return query.data ? (
    <Workbench key={id} draft={query.data as Draft} />
  ) : (
    <Page title="Graph">
      <Loaded query={query}>{() => null}</Loaded>
    </Page>
  );
}
