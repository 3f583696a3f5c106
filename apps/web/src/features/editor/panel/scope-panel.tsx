import { snakeName } from "@slotwork/core/common";
import { describeScope, removeSubgraph, renameGraph, renameSubgraph, setScopeLayer } from "@slotwork/core/edit";
import { MAIN_SCOPE } from "@slotwork/core/graph";
import { CopyIcon, PackageIcon } from "lucide-react";
import type { ReactNode } from "react";
import {
  copySelection,
  extractSelection,
  pasteCopied,
  removeSelection,
  retitleScope,
} from "@/features/editor/state/commands";
import { problemsOf } from "@/features/editor/state/derived";
import { useEditorState, useGraphEditor, useScope } from "@/features/editor/state/store";
import { useLayerKey } from "@/features/editor/unread-rules";
import { LinkTools } from "@/features/graphs/import-dialog";
import { Button } from "@/ui/button";
import { Folded } from "@/ui/display";
import { CommitInput, Labelled, Textarea } from "@/ui/form";
import { AuthorLayer } from "./author-layer";

/** The graph or subgraph itself, shown when no step is selected. */
export function ScopePanel(): ReactNode {
  const { hasUnread } = useLayerKey();
  const editor = useGraphEditor();
  const { scopeId, scope } = useScope();
  const problems = useEditorState((state) =>
    problemsOf(state).filter((problem) => problem.scopeId === scopeId && !problem.stepId),
  );
  const isPublished = useEditorState((state) => state.isPublished);
  const isMain = scopeId === MAIN_SCOPE;
  const rename = (name: string): void =>
    editor.edit((document) =>
      isMain ? renameGraph(document, snakeName(name, document.name)) : renameSubgraph(document, scopeId, name),
    );
  return (
    <>
      <h2 className="font-semibold text-base">{isMain ? "This graph" : "This subgraph"}</h2>
      <div className="grid grid-cols-2 items-start gap-3">
        <Labelled label="Title">
          <CommitInput value={scope.title} onCommit={(title) => title && retitleScope(editor, scopeId, title)} />
        </Labelled>
        <Labelled label="Name" hint="What models and layers call it.">
          <CommitInput
            className="font-mono sm:text-xs"
            disabled={isMain && isPublished}
            value={scope.name}
            onCommit={rename}
          />
        </Labelled>
      </div>
      <Labelled label="Description" hint="A model reads the first paragraph when it is offered this as a tool.">
        <Textarea
          className="min-h-20"
          value={scope.description}
          onChange={({ target }) =>
            editor.edit((document) => describeScope(document, scopeId, { description: target.value }), "description")
          }
        />
      </Labelled>
      {isMain && <LinkTools id={editor.state.id} />}
      <Folded
        title={isMain ? "The graph's layer" : "The subgraph's layer"}
        open={Boolean(scope.metadata.layer) || hasUnread}
      >
        <AuthorLayer
          layer={scope.metadata.layer}
          problems={problems}
          onLayer={(layer) => editor.edit((document) => setScopeLayer(document, scopeId, layer), "layer")}
        />
      </Folded>
      {!isMain && (
        <Button
          small
          variant="danger"
          className="self-start"
          onClick={() => editor.edit((document) => removeSubgraph(document, scopeId))}
        >
          Delete the subgraph
        </Button>
      )}
    </>
  );
}

export function SelectionPanel({ count }: { count: number }): ReactNode {
  const editor = useGraphEditor();
  return (
    <>
      <h2 className="font-semibold text-base">{count} steps</h2>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => extractSelection(editor)}>
          <PackageIcon />
          Extract a subgraph
        </Button>
        <Button onClick={() => pasteCopied(editor, copySelection(editor))}>
          <CopyIcon />
          Duplicate
        </Button>
        <Button variant="danger" onClick={() => removeSelection(editor)}>
          Delete
        </Button>
      </div>
    </>
  );
}
