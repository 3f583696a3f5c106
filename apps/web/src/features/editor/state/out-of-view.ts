import type { Change } from "@slotwork/core/edit";
import { describeChanges, withinScope } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { toast } from "sonner";

interface View {
  document: GraphDocument;
  scopeId: string;
  selected: readonly string[];
  tab: string;
}

const SHOWN_MS = 15_000;
const MOST_LINES = 3;

/** The canvas shows its wires, and which steps there are. The panel shows the selected step. */
function isInView({ scopeId, selected, tab }: View, { path }: Change): boolean {
  const place = withinScope(path);
  const [area, item, setting] = place.rest;
  const isOnShow = setting === undefined || (tab === "step" && selected.length === 1 && selected[0] === item);
  return place.scopeId === scopeId && (area === "edges" || (area === "nodes" && isOnShow));
}

/** One press too many can undo an edit that was made elsewhere. The view stays, since the next keys are meant for it. */
export function tellIfOutOfView(
  way: "undo" | "redo",
  view: View,
  after: GraphDocument,
  changes: readonly Change[],
  takeBack: () => void,
): void {
  if (changes.some((change) => isInView(view, change))) return;
  const lines = way === "undo" ? describeChanges(after, view.document) : describeChanges(view.document, after);
  if (lines.length === 0) return;
  const more = lines.length > MOST_LINES ? `, and ${lines.length - MOST_LINES} more` : "";
  toast(`${way === "undo" ? "Undone" : "Redone"}: ${lines.slice(0, MOST_LINES).join("; ")}${more}.`, {
    action: { label: "Put it back", onClick: takeBack },
    duration: SHOWN_MS,
  });
}
