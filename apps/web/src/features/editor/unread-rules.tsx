import { findScope, findStep, scopeTitle, stepTitle } from "@slotwork/core/graph";
import type { ReactNode } from "react";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { keyUnder, useKeptForms } from "@/lib/kept";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { holdsForm } from "@/ui/holds";

const keyOfGraph = (id: string): string => `layers of ${id}`;

/** Where a layer of the open scope keeps what cannot be read yet, and whether it has any. */
export function useLayerKey(stepId = ""): { key: string; hasUnread: boolean } {
  const key = useEditorState(({ id, scopeId }) => keyUnder(keyOfGraph(id), JSON.stringify([scopeId, stepId])));
  return { key, hasUnread: useKeptForms().has(key) };
}

export function useHasUnreadRules(): boolean {
  return useKeptForms().has(keyOfGraph(useEditorState(({ id }) => id)));
}

/** Rules with a mistake are not in the draft. They must not be forgotten when another step is opened. */
export function UnreadRules(): ReactNode {
  const editor = useGraphEditor();
  const kept = useKeptForms();
  const { id, shown } = useEditorState(({ id, scopeId, selected, tab }) => ({
    id,
    shown: tab === "step" && JSON.stringify([scopeId, selected[0] ?? ""]),
  }));
  const place = kept.under(keyOfGraph(id)).find((other) => other !== shown);
  if (!place) return null;
  const [scopeId, stepId] = JSON.parse(place) as [string, string];
  const scope = findScope(editor.state.document, scopeId);
  const step = scope && findStep(scope, stepId);
  const title = stepId ? step && stepTitle(step) : scope && scopeTitle(scope);
  return (
    <div className="border-b p-2" {...holdsForm("mistake")}>
      <Notice tone="warn">
        What you typed in the layer of {title ? `"${title}"` : "something that was deleted"} has a mistake, and is not
        saved.
        <div className="mt-2 flex gap-2">
          {title && (
            <Button small onClick={() => editor.show(scopeId, stepId)}>
              Show it
            </Button>
          )}
          <Button small variant="danger" onClick={() => kept.discard(keyUnder(keyOfGraph(id), place))}>
            Discard it
          </Button>
        </div>
      </Notice>
    </div>
  );
}
