import { describeChangePath } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { LeftBackup } from "@/features/editor/state/backups";
import { discardBackup, leftBackups } from "@/features/editor/state/backups";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { useSession } from "@/lib/session";
import { Button } from "@/ui/button";
import { Code, Notice } from "@/ui/display";
import { shownValue } from "./shown-value";

function wordsOf({ text, edits }: LeftBackup, document: GraphDocument): string[] {
  if (!edits) return [text];
  return [...(edits.sent?.changes ?? []), ...edits.changes, ...edits.clashes].map(({ path, after }) => {
    const value = shownValue(after, path);
    return `${describeChangePath([document], path)}: ${typeof value === "string" ? value : JSON.stringify(value)}`;
  });
}

/** Edits that a closed page left and that this one cannot save. They stay in the browser until they are discarded. */
export function StrandedEdits(): ReactNode {
  const editor = useGraphEditor();
  const { id, readOnly } = useEditorState((state) => ({ id: state.id, readOnly: state.readOnly }));
  const { email } = useSession();
  const { data: stranded = [], refetch } = useQuery({
    queryKey: ["stranded edits", id, readOnly],
    queryFn: async () => (await leftBackups(id, email)).filter(({ edits }) => readOnly || !edits),
    gcTime: 0,
  });
  if (stranded.length === 0) return null;
  const discard = (): void => {
    for (const { key } of stranded) discardBackup(key);
    void refetch();
  };
  return (
    <div className="max-h-[28vh] shrink-0 overflow-y-auto border-b p-2">
      <Notice tone="warn">
        <div className="mb-2 flex items-center justify-between gap-2">
          {readOnly
            ? "This browser has edits of yours that are not saved. They will be once you may change the graph again."
            : "This browser has unsaved edits that cannot be read. Copy what you need of them."}
          <Button small onClick={discard}>
            Discard them
          </Button>
        </div>
        <Code
          label="Unsaved edits"
          value={stranded.flatMap((backup) => wordsOf(backup, editor.state.document)).join("\n")}
        />
      </Notice>
    </div>
  );
}
