import { STEP_KINDS, STEP_TYPES } from "@slotwork/core/graph";
import { CopyIcon, LayoutGridIcon, PackageIcon, Redo2Icon, Trash2Icon, Undo2Icon } from "lucide-react";
import type { ReactNode } from "react";
import {
  addNewStep,
  copySelection,
  extractSelection,
  pasteCopied,
  removeSelection,
} from "@/features/editor/state/commands";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { STEP_LOOKS } from "@/features/steps/step-looks";
import { Button, Hint, IconButton } from "@/ui/button";
import { cn, TONES } from "@/ui/cn";
import { Menu } from "@/ui/overlay";

export function Toolbar({ onTidy }: { onTidy: () => void }): ReactNode {
  const editor = useGraphEditor();
  const { readOnly, canUndo, canRedo, hasSelection } = useEditorState((state) => ({
    readOnly: state.readOnly,
    canUndo: state.undo.length > 0,
    canRedo: state.redo.length > 0,
    hasSelection: state.selected.length > 0,
  }));
  if (readOnly) return null;
  return (
    <div className="@container flex shrink-0 flex-wrap items-center gap-0.5 border-b bg-surface px-2 py-1.5">
      {STEP_TYPES.map((type) => {
        const { icon: Icon, tone, purpose } = STEP_LOOKS[type];
        return (
          <Hint key={type} text={purpose}>
            <Button
              variant="ghost"
              aria-label={`Add step: ${STEP_KINDS[type].title}`}
              className="h-7 px-2 text-ink"
              onClick={() => addNewStep(editor, type)}
            >
              <Icon className={cn(TONES[tone], "bg-transparent")} />
              <span className="@2xl:inline hidden">{STEP_KINDS[type].title}</span>
            </Button>
          </Hint>
        );
      })}
      <IconButton
        data-repeats
        label="Undo"
        icon={Undo2Icon}
        className="ml-auto size-7"
        disabled={!canUndo}
        onClick={() => editor.travel("undo")}
      />
      <IconButton
        data-repeats
        label="Redo"
        icon={Redo2Icon}
        className="size-7"
        disabled={!canRedo}
        onClick={() => editor.travel("redo")}
      />
      <Menu
        items={[
          { label: "Tidy the layout", icon: LayoutGridIcon, onSelect: onTidy },
          hasSelection && {
            label: "Duplicate",
            icon: CopyIcon,
            onSelect: () => pasteCopied(editor, copySelection(editor)),
          },
          hasSelection && { label: "Extract a subgraph", icon: PackageIcon, onSelect: () => extractSelection(editor) },
          hasSelection && { label: "Delete", icon: Trash2Icon, onSelect: () => removeSelection(editor) },
        ]}
      >
        <IconButton label="Arrange" icon={LayoutGridIcon} className="size-7" />
      </Menu>
    </div>
  );
}
