import { own } from "@slotwork/core/common";
import type { Chip } from "@slotwork/core/template";
import { chipTitle, printChip } from "@slotwork/core/template";
import { Extension } from "@tiptap/core";
import { exitSuggestion, Suggestion } from "@tiptap/suggestion";
import { PlusIcon } from "lucide-react";
import type { ReactNode, Ref, RefObject } from "react";
import { useEffect, useId, useImperativeHandle, useState } from "react";
import { useGraphEditor } from "@/features/editor/state/store";
import { useShapes } from "@/features/editor/state/use-shapes";
import { useSharedTools } from "@/features/tools/use-tools";
import { Anchored } from "@/ui/anchored";
import { IconTile } from "@/ui/display";
import { CHIP_LOOKS } from "./chip-view";
import { KIND_TITLES } from "./fields";
import type { Wants } from "./mentions";
import { mentionsFor } from "./mentions";

export interface MentionSearch {
  typed: string;
  rect: () => DOMRect | null | undefined;
  choose: (chip: Chip) => void;
  dismiss: () => void;
}

const LONGEST_TITLE = 80;
/** Punctuation, or a seventh word, means that the writer has gone on with the prompt. */
const READS_AS_SENTENCE = /[.,;:!?。、，！？]|^(?!.*[›>]).*?(\s+\S+){6}/;

/** Watches for `@`. The menu itself is React's, and gets the keys through `onKey`. */
export function mentionExtension(
  onSearch: (search: MentionSearch | undefined) => void,
  onKey: RefObject<((key: string) => boolean) | null>,
): Extension {
  return Extension.create({
    name: "mention",
    priority: 200,
    addProseMirrorPlugins() {
      return [
        Suggestion<never, Chip>({
          editor: this.editor,
          allowSpaces: true,
          allowedPrefixes: null,
          allow: ({ state: { doc }, range: { from, to }, isActive }) => {
            const typed = doc.textBetween(from + 1, to);
            const isAddress = /[\p{sc=Latin}\d._+-]/u.test(doc.textBetween(from - 1, from));
            // An @ that was left as text earlier in the line does not open the menu again.
            return (
              !isAddress &&
              typed.length <= LONGEST_TITLE &&
              !READS_AS_SENTENCE.test(typed) &&
              !(isActive ? /^\s/ : /\s/).test(typed)
            );
          },
          command: ({ editor, range, props: chip }) =>
            void editor
              .chain()
              .focus()
              .insertContentAt(range, { type: "chip", attrs: { source: printChip(chip) } })
              .run(),
          render: () => {
            const show = ({
              query,
              clientRect,
              command,
            }: {
              query: string;
              clientRect?: (() => DOMRect | null) | null;
              command: (chip: Chip) => void;
            }): void =>
              onSearch({
                typed: query,
                rect: () => clientRect?.(),
                choose: command,
                dismiss: () => exitSuggestion(this.editor.view),
              });
            return {
              onStart: show,
              onBeforeUpdate: show,
              onExit: () => onSearch(undefined),
              onKeyDown: ({ event }) =>
                !event.isComposing && !event.ctrlKey && !event.metaKey && (onKey.current?.(event.key) ?? false),
            };
          },
        }),
      ];
    },
  });
}

export function MentionMenu({
  search,
  stepId,
  wants,
  onKey,
  onActive,
}: {
  search: MentionSearch;
  stepId: string;
  wants?: Wants;
  onKey: Ref<(key: string) => boolean>;
  onActive: (optionId: string | undefined) => void;
}): ReactNode {
  const mentions = mentionsFor(
    useGraphEditor().state,
    stepId,
    { tools: useSharedTools(), shapes: useShapes(), wants },
    search.typed,
  );
  const [moved, setMoved] = useState({ typed: "", index: 0 });
  const active = moved.typed === search.typed ? moved.index : 0;
  const id = useId();
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
    onActive(`${id}-${active}`);
    return () => onActive(undefined);
  }, [id, active, onActive]);
  useImperativeHandle(onKey, () => (key) => {
    const mention = mentions[active];
    const move = own({ ArrowDown: 1, ArrowUp: -1 }, key);
    if (!mention || !(move || key === "Enter" || key === "Tab")) return false;
    if (move) setMoved({ typed: search.typed, index: (active + move + mentions.length) % mentions.length });
    else search.choose(mention.chip);
    return true;
  });
  return (
    <Anchored label="Mentions" rect={search.rect} keepFocus onClose={search.dismiss} className="w-80 p-1">
      <div
        role="listbox"
        aria-label="Mention"
        tabIndex={-1}
        className="max-h-64 overflow-y-auto"
        onMouseDown={(event) => event.preventDefault()}
      >
        {mentions.map(({ chip, isNew, kind: fieldKind }, index) => {
          const { icon, tone, kind } = CHIP_LOOKS[chip.type];
          return (
            <button
              key={printChip(chip)}
              id={`${id}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              className="menu-row w-full hover:bg-sunken"
              onClick={() => search.choose(chip)}
            >
              <IconTile icon={isNew ? PlusIcon : icon} tone={tone} className="size-6" />
              <span className="flex-1 truncate text-left">{isNew ? `Create “${chip.title}”` : chipTitle(chip)}</span>
              <span className="max-w-28 truncate text-muted text-xs">
                {chip.type === "tool" && chip.path.includes("/")
                  ? chip.path.split("/")[0]
                  : fieldKind
                    ? KIND_TITLES[fieldKind]
                    : kind}
              </span>
            </button>
          );
        })}
      </div>
      {search.typed === "" && (
        <p className="px-2.5 py-1.5 text-muted text-xs">
          Type a new name to create a parameter, or a step’s name and &gt; for a field of it.
        </p>
      )}
    </Anchored>
  );
}
