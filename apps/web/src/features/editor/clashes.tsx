import type { Json } from "@slotwork/core/common";
import type { Clash } from "@slotwork/core/edit";
import { applyChanges, describeChangePath } from "@slotwork/core/edit";
import { templateExcerpt } from "@slotwork/core/template";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { Button } from "@/ui/button";
import { Block, Code } from "@/ui/display";

function ClashCard({ clash }: { clash: Clash }): ReactNode {
  const editor = useGraphEditor();
  const { change, theirs } = clash;
  const shown = (value: Json | undefined): unknown =>
    value === undefined ? "(removed)" : typeof value === "string" ? templateExcerpt(value) : value;
  const settle = (): void => editor.set({ clashes: editor.state.clashes.filter((other) => other !== clash) });
  const takeMine = (): void => {
    const { document } = editor.state;
    const now = applyChanges(document, [change]).clashes[0]?.theirs;
    const merged = applyChanges(document, [{ ...change, before: now }]);
    if (merged.clashes.length > 0)
      return void toast.error("What it belonged to was deleted. Copy your text before you let it go.");
    editor.edit(() => merged.document);
    settle();
  };
  return (
    <section
      aria-label="Clash"
      className="flex max-h-[40vh] shrink-0 flex-col gap-3 overflow-y-auto border-b bg-warn/10 p-4"
    >
      <p role="alert" className="font-medium">
        Someone else changed {describeChangePath([editor.state.document], change.path)} while you did. Which should
        stay?
      </p>
      <div className="grid gap-3 sm:grid-cols-2">
        <Block
          title="Theirs, now in the graph"
          aside={
            <Button small onClick={settle}>
              Keep theirs
            </Button>
          }
        >
          <Code label="Theirs" value={shown(theirs)} />
        </Block>
        <Block
          title="Yours"
          aside={
            <Button small onClick={takeMine}>
              Use mine
            </Button>
          }
        >
          <Code label="Yours" value={shown(change.after)} />
        </Block>
      </div>
    </section>
  );
}

export function Clashes(): ReactNode {
  const clash = useEditorState((state) => state.clashes[0]);
  return clash && <ClashCard clash={clash} />;
}
