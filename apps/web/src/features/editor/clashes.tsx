import { messageOf } from "@slotwork/core/common";
import {
  canKeepBoth,
  currentClashes,
  describeChangePath,
  forceChange,
  misfitsOf,
  settleClash,
  theirsOf,
} from "@slotwork/core/edit";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { Button } from "@/ui/button";
import { ClashChoice } from "@/ui/field-clashes";
import { shownValue } from "./shown-value";

function FirstClash(): ReactNode {
  const editor = useGraphEditor();
  const copy = useEditorState(({ saved, revision, document, clashes }) => ({ saved, revision, document, clashes }));
  const [clash, ...more] = currentClashes(copy);
  if (!clash) return null;
  const { path, after } = clash.change;
  const choose = (choice: "mine" | "theirs" | "both"): void => {
    try {
      const { document, clashes } = settleClash(copy, 0, choice);
      editor.edit(() => document);
      editor.set({ clashes });
    } catch (error) {
      toast.error(messageOf(error));
    }
  };
  const theirs = theirsOf(copy, clash);
  const field = describeChangePath([copy.document, forceChange(copy.document, clash.change) ?? copy.saved], path);
  const misfits = misfitsOf(copy.document, clash.change);
  const question = clash.isCyclic
    ? `With what someone else added meanwhile, ${field} would make steps wait for each other.`
    : misfits.length > 0
      ? `You changed ${field} while someone else changed a setting that it depends on.`
      : `Someone else ${theirs === undefined ? "deleted" : "changed"} ${field} while you ${after === undefined ? "deleted" : "changed"} it.`;
  return (
    <div className="max-h-[28vh] md:max-h-[40vh] shrink-0 overflow-y-auto border-b p-2">
      <ClashChoice
        question={`${question} Which should stay?${more.length > 0 ? ` (${more.length} more after this one)` : ""}`}
        theirs={shownValue(misfits.length > 0 && theirs === undefined ? Object.fromEntries(misfits) : theirs, path)}
        mine={shownValue(after, path)}
        onChoose={choose}
      >
        {canKeepBoth(copy, clash) && (
          <Button small onClick={() => choose("both")}>
            Keep both
          </Button>
        )}
      </ClashChoice>
    </div>
  );
}

export function Clashes(): ReactNode {
  return useEditorState(({ clashes }) => clashes.length > 0) && <FirstClash />;
}
