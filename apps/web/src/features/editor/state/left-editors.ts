// An editor goes on saving after it is left.

import { scopeTitle } from "@slotwork/core/graph";
import { useEffect } from "react";
import { toast } from "sonner";
import { useLatest } from "@/lib/hooks";
import { useNavigate } from "@/ui/link";
import type { Autosave } from "./autosave";
import type { Editor, EditorState } from "./store";

export interface OpenEditor {
  editor: Editor;
  autosave: Autosave;
}

const leftEditors = new Map<string, OpenEditor & { stopTelling: () => void }>();

const isStuck = ({ saving, clashes }: EditorState): boolean =>
  clashes.length > 0 || (saving !== "saved" && saving !== "saving");

/** Whoever comes back before it is done gets the same one, or both would save its edits. */
export function editorStillSaving(graphId: string): OpenEditor | undefined {
  const left = leftEditors.get(graphId);
  return left?.editor.state.saving === "saved" ? undefined : left;
}

/** Gives the function that ends it. */
function tellWhileStuck({ store }: Editor, open: () => void): () => void {
  let notice: string | number | undefined;
  const dismiss = (): void => {
    if (notice !== undefined) toast.dismiss(notice);
    notice = undefined;
  };
  const tell = (state: EditorState): void => {
    if (!isStuck(state)) dismiss();
    else
      notice ??= toast.warning(`Your edits of "${scopeTitle(state.document)}" are not all saved.`, {
        duration: Infinity,
        action: { label: "Open it", onClick: open },
        cancel: { label: "Later", onClick: () => {} },
      });
  };
  tell(store.getState());
  const unsubscribe = store.subscribe(tell);
  return () => {
    unsubscribe();
    dismiss();
  };
}

export function useGoesOnWhenLeft(editor: Editor, autosave: Autosave): void {
  const navigate = useLatest(useNavigate());
  useEffect(() => {
    const { id } = editor.state;
    leftEditors.get(id)?.stopTelling();
    return () => {
      for (const [otherId, { editor: other }] of leftEditors)
        if (other.state.saving === "saved" && !isStuck(other.state)) leftEditors.delete(otherId);
      const stopTelling = tellWhileStuck(editor, () => navigate.current(`/graphs/${id}`));
      leftEditors.set(id, { editor, autosave, stopTelling });
    };
  }, [editor, autosave, navigate]);
}
