import { counted } from "@slotwork/core/common";
import type { Problem } from "@slotwork/core/graph";
import { isSerious, MAIN_SCOPE, scopeTitle } from "@slotwork/core/graph";
import {
  ActivityIcon,
  ChevronDownIcon,
  ChevronRightIcon,
  DownloadIcon,
  EllipsisIcon,
  HistoryIcon,
  PackageIcon,
  PlayIcon,
  PlusIcon,
  TriangleAlertIcon,
  UsersIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import type { Autosave } from "@/features/editor/state/autosave";
import { addNewSubgraph, NEW_SUBGRAPH, retitleScope } from "@/features/editor/state/commands";
import { problemsOf } from "@/features/editor/state/derived";
import { useEditorState, useGraphEditor, useScope } from "@/features/editor/state/store";
import { ExportDialog } from "@/features/graphs/export-dialog";
import { UNTITLED } from "@/features/graphs/import-dialog";
import { OwnersDialog } from "@/features/graphs/owners-dialog";
import { errorText } from "@/lib/api";
import { Button, IconButton } from "@/ui/button";
import { cn } from "@/ui/cn";
import { Badge } from "@/ui/display";
import { CommitInput } from "@/ui/form";
import { useNavigate } from "@/ui/link";
import { Menu, Popup } from "@/ui/overlay";
import { useHasMistakes, useHasUnfinishedInput, WarnsIfDropped } from "@/ui/use-typing";
import { PublishDialog } from "./publish-dialog";
import { useHasUnreadRules } from "./unread-rules";
import type { Runner } from "./use-runner";
import { VersionsDialog } from "./versions";

function Breadcrumb(): ReactNode {
  const editor = useGraphEditor();
  const { document, scopeId, scope } = useScope();
  const readOnly = useEditorState((state) => state.readOnly);
  const subgraphs = Object.entries(document.graphs).map(([id, subgraph]) => ({
    label: scopeTitle(subgraph),
    icon: PackageIcon,
    onSelect: () => editor.show(id),
  }));
  return (
    <nav aria-label="Breadcrumb" className="flex min-w-0 items-center gap-1">
      {scopeId !== MAIN_SCOPE && (
        <>
          <Button variant="ghost" className="max-w-48" onClick={() => editor.show(MAIN_SCOPE)}>
            <span className="truncate">{scopeTitle(document)}</span>
          </Button>
          <ChevronRightIcon className="text-muted" />
        </>
      )}
      <h1 className="min-w-0">
        <CommitInput
          key={scopeId}
          autoFocus={scope.nodes.length === 0 && [UNTITLED, NEW_SUBGRAPH].includes(scope.title)}
          onFocus={({ target }) => target.select()}
          aria-label={scopeId ? "Subgraph title" : "Graph title"}
          readOnly={readOnly}
          className="field-sizing-content w-auto max-w-72 border-transparent font-semibold hover:border-edge/70 sm:text-base"
          value={scopeTitle(scope)}
          onCommit={(title) => title && retitleScope(editor, scopeId, title)}
        />
      </h1>
      <Menu
        items={[
          ...subgraphs,
          !readOnly && { label: NEW_SUBGRAPH, icon: PlusIcon, onSelect: () => addNewSubgraph(editor) },
        ]}
      >
        <Button small variant="ghost">
          <PackageIcon className="size-3.5" />
          Subgraphs{subgraphs.length > 0 && <Badge>{subgraphs.length}</Badge>}
          <ChevronDownIcon className="size-3" />
        </Button>
      </Menu>
    </nav>
  );
}

function SaveState(): ReactNode {
  const state = useEditorState(({ saving, readOnly, clashes }) => ({
    saving,
    readOnly,
    hasClashes: clashes.length > 0,
  }));
  const hasMistakes = [useHasMistakes(), useHasUnreadRules()].includes(true);
  const atRest = useHasUnfinishedInput() ? "Editing…" : "Saved";
  const leftOut = state.hasClashes ? "Choose whose change should stay." : hasMistakes && "Mend the marked field.";
  const saving = (state.saving === "saved" || hasMistakes) && leftOut ? { refused: leftOut } : state.saving;
  const text =
    typeof saving === "object"
      ? `Not saved. ${saving.refused}`
      : { saved: atRest, saving: "Saving…", offline: "Offline. Your edits are kept." }[saving];
  return (
    <span
      role="status"
      aria-label="Save state"
      title={text}
      className={cn(
        "min-w-12 flex-1 basis-12 truncate text-xs",
        saving === "saved" || saving === "saving" ? "text-muted" : "font-medium text-bad",
      )}
    >
      {state.readOnly && saving === "saved" ? "Read only" : text}
    </span>
  );
}

function ProblemList(): ReactNode {
  const editor = useGraphEditor();
  const problems = useEditorState(problemsOf);
  const distinct = [...new Map(problems.map((problem) => [problem.scopeId + problem.message, problem]))];
  const go = ({ scopeId, stepId, parameter, caseName }: Problem): void => {
    if (caseName) editor.set({ scopeId, caseName, tab: "cases" });
    else if (parameter) editor.set({ scopeId, parameter, tab: "parameters" });
    else editor.show(scopeId, stepId);
  };
  return (
    distinct.length > 0 && (
      <Popup
        label="Problems"
        trigger={
          <Button variant="ghost" className={cn(problems.some(isSerious) && "text-warn")}>
            <TriangleAlertIcon />
            {counted(distinct.length, "problem")}
          </Button>
        }
      >
        <div className="-m-2">
          {distinct.map(([key, problem]) => (
            <button
              key={key}
              type="button"
              className="menu-row w-full text-left hover:bg-sunken focus-visible:bg-sunken"
              onClick={() => go(problem)}
            >
              {problem.message}
            </button>
          ))}
        </div>
      </Popup>
    )
  );
}

export function EditorHeader({ runner, autosave }: { runner: Runner; autosave: Autosave }): ReactNode {
  const { id, readOnly, isMain, isPublished } = useEditorState((state) => ({
    isPublished: state.isPublished,
    id: state.id,
    readOnly: state.readOnly,
    isMain: state.scopeId === MAIN_SCOPE,
  }));
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<"publish" | "versions" | "export" | "owners">();
  const close = (): void => setDialog(undefined);
  const openSaved = (name: typeof dialog): Promise<unknown> =>
    autosave.requireSaved().then(
      () => setDialog(name),
      (error: unknown) => toast.error(errorText(error)),
    );
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-2 border-b bg-surface px-3 py-2">
      <WarnsIfDropped value>
        <Breadcrumb />
      </WarnsIfDropped>
      <SaveState />
      <ProblemList />
      <Menu
        items={[
          { label: "Versions", icon: HistoryIcon, onSelect: () => setDialog("versions") },
          isPublished && {
            label: "Run-only page",
            icon: PlayIcon,
            onSelect: () => navigate(`/graphs/${id}/run`),
          },
          { label: "Runs", icon: ActivityIcon, onSelect: () => navigate(`/runs?graph=${id}`) },
          { label: "Owners", icon: UsersIcon, onSelect: () => setDialog("owners") },
          { label: "Export", icon: DownloadIcon, onSelect: () => openSaved("export") },
        ]}
      >
        <IconButton label="More" icon={EllipsisIcon} />
      </Menu>
      {!readOnly && (
        <>
          <Button onClick={() => openSaved("publish")}>Publish</Button>
          <Button variant="primary" title="Ctrl/⌘ Enter" busy={runner.isStarting} onClick={() => runner.start()}>
            {!runner.isStarting && <PlayIcon />}
            {isMain ? "Run" : "Run subgraph"}
          </Button>
        </>
      )}
      {dialog === "publish" && !readOnly && <PublishDialog id={id} onClose={close} />}
      {dialog === "versions" && <VersionsDialog autosave={autosave} onClose={close} />}
      {dialog === "owners" && <OwnersDialog id={id} onClose={close} />}
      {dialog === "export" && <ExportDialog id={id} onClose={close} />}
    </div>
  );
}
