import type { Chip } from "@slotwork/core/template";
import { chipsIn, chipTitle, mapChips } from "@slotwork/core/template";
import type { Editor as TextEditor } from "@tiptap/core";
import { Document } from "@tiptap/extension-document";
import { Paragraph } from "@tiptap/extension-paragraph";
import { Text } from "@tiptap/extension-text";
import { Placeholder } from "@tiptap/extensions";
import { Slice } from "@tiptap/pm/model";
import { NodeSelection } from "@tiptap/pm/state";
import { EditorContent, useEditor } from "@tiptap/react";
import type { ReactNode } from "react";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { useLatest } from "@/lib/hooks";
import { useStableKeys } from "@/lib/stable-keys";
import { Anchored } from "@/ui/anchored";
import { cn } from "@/ui/cn";
import { ChipSettings } from "./chip-settings";
import { LooseMentions } from "./loose-mentions";
import type { MentionSearch } from "./mention-menu";
import { MentionMenu, mentionExtension } from "./mention-menu";
import type { Wants } from "./mentions";
import { showTemplate } from "./show-template";
import { ChipNode, contentOfTemplate, templateOfContent } from "./template-nodes";

interface PromptEditorProps {
  label: string;
  stepId: string;
  value: string;
  onValue: (template: string) => void;
  placeholder?: string;
  hint?: string;
  /** The step's own prompt: it is taller, and a new step starts in it. */
  main?: boolean;
  /** It is the path of an address, where a chip can be one segment. */
  isPath?: boolean;
  wants?: Wants;
  /** The label is only for screen readers. */
  bare?: boolean;
}

export function PromptEditor({
  label,
  stepId,
  value,
  onValue,
  placeholder,
  hint,
  main,
  isPath,
  wants,
  bare,
}: PromptEditorProps): ReactNode {
  const editor = useGraphEditor();
  const [search, setSearch] = useState<MentionSearch>();
  const chips = chipsIn(value);
  const chipKeys = useStableKeys(
    chips.map(({ type, path }) => `${type} ${path}`),
    chips.map(({ type, title }) => `${type} ${title}`),
  );
  const [openKey, setOpenKey] = useState<number>();
  const openChip = chipKeys.indexOf(openKey ?? -1);
  // After a click the cursor stays in the text, so that Backspace deletes the chip.
  const [byKeyboard, setByKeyboard] = useState(false);
  const onKey = useRef<(key: string) => boolean>(null);
  const latest = useLatest({ onValue, value, chipKeys });
  const options = useRef<Parameters<typeof useEditor>[0]>(undefined);
  const open = (within: HTMLElement, element: Element | null | undefined, isKey = false): boolean => {
    setByKeyboard(isKey);
    const index = [...within.querySelectorAll("[data-chip]")].findIndex(
      (chip) => chip.contains(element ?? null) || element?.contains(chip),
    );
    if (index >= 0) setOpenKey(latest.current.chipKeys[index]);
    return index >= 0;
  };
  options.current ??= {
    extensions: [
      Document,
      Paragraph,
      Text,
      ChipNode,
      Placeholder.configure({ placeholder }),
      mentionExtension(setSearch, onKey),
    ],
    enableCoreExtensions: { clipboardTextSerializer: false },
    content: contentOfTemplate(value),
    editable: !editor.state.readOnly,
    injectCSS: false,
    immediatelyRender: true,
    onUpdate: ({ editor: { state } }) => {
      setOpenKey(undefined);
      latest.current.onValue(templateOfContent(state.doc.content));
    },
    editorProps: {
      attributes: {
        role: "textbox",
        "aria-multiline": "true",
        class: cn("wrap-anywhere whitespace-pre-wrap leading-6", main && "min-h-32"),
      },
      clipboardTextSerializer: (slice) => templateOfContent(slice.content),
      handlePaste: (view, event) => {
        const copied = event.clipboardData?.getData("text/plain") ?? "";
        const pasted = view.state.schema.nodeFromJSON(contentOfTemplate(copied.replace(/\r\n?/g, "\n")));
        if (copied) view.dispatch(view.state.tr.replaceSelection(new Slice(pasted.content, 1, 1)).scrollIntoView());
        else toast("The clipboard holds no text. To mention a file, add it as an asset, under Parameters.");
        return true;
      },
      handleClickOn: (view, _position, node, nodePosition) =>
        void (node.type.name === "chip" && open(view.dom, view.nodeDOM(nodePosition) as Element)),
      handleKeyDown: (view, { key, shiftKey, ctrlKey, metaKey }) => {
        if (key !== "Enter") return false;
        if (view.state.selection instanceof NodeSelection)
          return open(view.dom, view.nodeDOM(view.state.selection.from) as Element, true);
        if (shiftKey) view.dispatch(view.state.tr.deleteSelection().split(view.state.selection.from).scrollIntoView());
        return shiftKey || ctrlKey || metaKey;
      },
    },
  };
  const text = useEditor(options.current, []) as TextEditor;
  const readOnly = useEditorState((state) => state.readOnly);
  useEffect(() => text.setEditable(!readOnly, false), [text, readOnly]);
  // A field of built JSON can be renamed while its editor stays.
  useLayoutEffect(() => text.view.dom.setAttribute("aria-label", label), [text, label]);
  // Chips are React too, and cannot be drawn from inside an effect.
  // It is a layout effect so that no key comes between a colleague's change and its showing, and writes over it.
  useLayoutEffect(
    () => queueMicrotask(() => latest.current.value === value && showTemplate(text, value)),
    [text, value, latest],
  );
  useEffect(() => {
    if (!main || editor.state.focus !== stepId) return;
    text.commands.setTextSelection(text.state.doc.content.size - 1);
    text.view.focus();
    editor.set({ focus: undefined });
  }, [editor, text, main, stepId]);
  const markActive = useCallback(
    (optionId: string | undefined) => {
      if (text.isDestroyed) return;
      if (optionId) text.view.dom.setAttribute("aria-activedescendant", optionId);
      else text.view.dom.removeAttribute("aria-activedescendant");
    },
    [text],
  );

  const chip = chips[openChip];
  const replaceChip = (next: Chip): void => {
    let index = 0;
    onValue(mapChips(value, (other) => (index++ === openChip ? next : other)));
  };
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      {!bare && <span className="font-medium">{label}</span>}
      <EditorContent editor={text} className="control prompt max-h-[45vh] overflow-y-auto" />
      {hint && <p className="text-muted text-xs">{hint}</p>}
      {!search && <LooseMentions template={value} onTemplate={onValue} />}
      {search && <MentionMenu search={search} stepId={stepId} wants={wants} onKey={onKey} onActive={markActive} />}
      {chip && (
        <Anchored
          label={`Settings of ${chipTitle(chip)}`}
          rect={() => text.view.dom.querySelectorAll("[data-chip]")[openChip]?.getBoundingClientRect()}
          keepFocus={!byKeyboard}
          onClose={() => {
            setOpenKey(undefined);
            if (byKeyboard) text.view.focus();
          }}
        >
          <ChipSettings chip={chip} stepId={stepId} isInPath={isPath} onChip={replaceChip} />
        </Anchored>
      )}
    </div>
  );
}
