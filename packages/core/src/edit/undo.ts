import equal from "fast-deep-equal";
import { SlotworkError } from "../common/errors.ts";
import { isObject } from "../common/json.ts";
import type { GraphDocument } from "../graph/document.ts";
import { agreeNames } from "./agree-names.ts";
import { applyChanges, doublesAStep } from "./apply-changes.ts";
import type { Change, Clash } from "./changes.ts";
import { diffDocuments, invertChanges, withinScope } from "./changes.ts";
import { keepsNames } from "./known-names.ts";

/** History holds changes, so that an undo leaves other people's edits alone. */
export interface PastEdit {
  changes: Change[];
  /** For an edit that took a name away, which may be another thing's by the time that it is undone. */
  ends?: { from: GraphDocument; to: GraphDocument };
}

export function pastEdit(from: GraphDocument, to: GraphDocument): PastEdit {
  return { changes: diffDocuments(from, to), ...(!keepsNames(from, to) && { ends: { from, to } }) };
}

function underTodaysNames(document: GraphDocument, { changes, ends }: PastEdit): [GraphDocument, Change[]] {
  if (!ends) return [document, changes];
  const { base, mine, theirs, overruled } = agreeNames({ base: ends.to, mine: ends.from, theirs: document });
  const [lost] = overruled;
  if (!lost) return [theirs, diffDocuments(mine, base)];
  const cause = lost.isTaken
    ? `Another ${lost.noun} is named "${lost.wanted}" by now`
    : `That ${lost.noun} has been renamed to "${lost.name}" since`;
  throw new SlotworkError("conflict", `${cause}, so nothing was done.`);
}

/** What clashes stays as it is now. */
export function undoEdit(current: GraphDocument, edit: PastEdit): { document: GraphDocument; clashes: Clash[] } {
  const [document, changes] = underTodaysNames(current, edit);
  const inverted = invertChanges(changes);
  const undone = applyChanges(document, inverted, { isUndo: true });
  if (doublesAStep(inverted, undone.clashes))
    throw new SlotworkError(
      "conflict",
      "That would move a step that someone else has changed since, so nothing was done.",
    );
  // It takes a step away, and with it a wire that the edit never had.
  const takesWire = ({ path, before, after }: Change): boolean =>
    withinScope(path).rest[0] === "edges" &&
    after === undefined &&
    isObject(before) &&
    !changes.some((own) => equal(own.path, path));
  if (diffDocuments(document, undone.document).some(takesWire))
    throw new SlotworkError("conflict", "That would take away a step that has been wired since, so nothing was done.");
  return undone;
}
