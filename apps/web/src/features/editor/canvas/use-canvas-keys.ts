import { messageOf, own } from "@slotwork/core/common";
import { isCopiedSteps } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { MAIN_SCOPE, stepsById } from "@slotwork/core/graph";
import { filesIn, isFileRef } from "@slotwork/core/parameter";
import { readGraph } from "@slotwork/core/source";
import { useRef } from "react";
import { toast } from "sonner";
import { copySelection, pasteCopied, removeSelection } from "@/features/editor/state/commands";
import type { Editor } from "@/features/editor/state/store";
import { requireOwnFile } from "@/lib/files";
import { isTyping, useDocumentEvent } from "@/lib/hooks";

/** A draft that names another team's file could not be saved. */
function pasteWithFiles(editor: Editor, copied: GraphDocument): void {
  const files = filesIn(copied).filter(isFileRef);
  if (files.length === 0) pasteCopied(editor, copied);
  else
    Promise.all(files.map(requireOwnFile)).then(
      () => pasteCopied(editor, copied),
      (error: unknown) => toast.error(`Nothing was pasted. ${messageOf(error)}`),
    );
}

/** Gives whether the field that was being typed in has gone by itself. The keys that follow were meant for it. */
function useFieldHasGone(editor: Editor): () => boolean {
  const last = useRef<{ field: Element; selected: readonly string[] }>(undefined);
  const note = (event: Event): void => {
    const isField = event.type === "focusin" && isTyping(event);
    last.current = isField ? { field: event.target as Element, selected: editor.state.selected } : undefined;
  };
  useDocumentEvent("focusin", note);
  useDocumentEvent("pointerdown", (event) => isTyping(event) || note(event));
  return () => last.current?.field.isConnected === false && last.current.selected === editor.state.selected;
}

/** The editor's keys and its clipboard. None but undo fires while someone is typing. */
export function useCanvasKeys(editor: Editor, selectedWires: () => { source: string; target: string }[]): void {
  const fieldHasGone = useFieldHasGone(editor);
  const isInDialog = ({ target }: Event): boolean =>
    target instanceof Element && target.closest("[role=dialog], [role=menu]") !== null;
  const isForCanvas = (event: Event): boolean => !isTyping(event) && !isInDialog(event) && !event.defaultPrevented;

  useDocumentEvent("keydown", (event) => {
    const key = `${event.ctrlKey || event.metaKey ? "Mod " : ""}${event.key.toLowerCase()}`;
    const isInPrompt = event.target instanceof HTMLElement && event.target.isContentEditable;
    const anywhere: Record<string, () => void> = {
      "Mod z": () => editor.travel(event.shiftKey ? "redo" : "undo"),
      "Mod y": () => editor.travel("redo"),
    };
    const remove = (): void => removeSelection(editor, selectedWires());
    const onCanvas: Record<string, () => void> = {
      ...anywhere,
      delete: remove,
      backspace: remove,
      "Mod a": () =>
        editor.set({ selected: [...stepsById(editor.state.document, editor.state.scopeId).keys()], tab: "step" }),
      "Mod d": () => pasteCopied(editor, copySelection(editor)),
      escape: () => editor.show(editor.state.selected.length > 0 ? editor.state.scopeId : MAIN_SCOPE),
    };
    // A button is not the step that it is about.
    const isOnControl =
      event.target instanceof Element && event.target.closest("a, button, input, summary, [role=tabpanel]");
    if ((isOnControl || fieldHasGone()) && /^(delete|backspace)$/.test(key)) return;
    const action = own(isForCanvas(event) ? onCanvas : isInPrompt ? anywhere : {}, key);
    if (!action) return;
    event.preventDefault();
    action();
  });

  const copy = (event: ClipboardEvent): boolean => {
    if (!isForCanvas(event) || editor.state.selected.length === 0 || getSelection()?.toString()) return false;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", JSON.stringify(copySelection(editor)));
    return true;
  };
  useDocumentEvent("copy", copy);
  useDocumentEvent("cut", (event) => copy(event) && removeSelection(editor));
  useDocumentEvent("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    // A new graph's title has the focus, and nobody means steps as a title.
    const isInOneLine = event.target instanceof HTMLInputElement && !isInDialog(event);
    if (!text || !(isForCanvas(event) || (isInOneLine && isCopiedSteps(text)))) return;
    event.preventDefault();
    try {
      pasteWithFiles(editor, readGraph(text).document);
    } catch {
      toast("The clipboard holds no steps. To paste text, click into a prompt first.");
    }
  });
}
