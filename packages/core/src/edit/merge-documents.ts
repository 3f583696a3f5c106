import type { GraphDocument } from "../graph/document.ts";
import type { OverruledName } from "./agree-names.ts";
import { agreeNames } from "./agree-names.ts";
import { applyChanges } from "./apply-changes.ts";
import { withFreeLabels } from "./branch-labels.ts";
import { withFreeCaseNames } from "./cases.ts";
import type { Change } from "./changes.ts";
import { diffDocuments, isBuiltJson, valueAt } from "./changes.ts";
import type { Sides } from "./namespace.ts";
import { applyWithoutCycle, hasCycle, keepUsedParameters, withFreeSubgraphNames } from "./reconcile.ts";
import type { DoubtfulExtraction } from "./repeat-extractions.ts";
import { repeatExtractions } from "./repeat-extractions.ts";

/** A change of mine that does not fit with someone else's. */
export interface MergeClash {
  change: Change;
  /** It touches nothing of theirs, but closes a cycle with it. */
  isCyclic?: boolean;
}

/** Makes each rename and extraction in all three documents, so that the other side's edits of what was moved go with it. */
export function alignDocuments(sides: Sides): Sides & { overruled: OverruledName[]; doubtful: DoubtfulExtraction[] } {
  const mine = [withFreeSubgraphNames, withFreeCaseNames, withFreeLabels].reduce(
    (document, rename) => rename(document, sides.base, sides.theirs),
    sides.mine,
  );
  const agreed = agreeNames({ ...sides, mine });
  const { doubtful, ...moved } = repeatExtractions(agreed);
  // A new subgraph has parameters of its own.
  return { ...(moved.base === agreed.base ? moved : agreeNames(moved)), overruled: agreed.overruled, doubtful };
}

/**
 * An edit inside something that they deleted is a clash about that whole thing, so that choosing mine brings it back. A field of
 * built JSON may have been renamed instead, which only the object around it shows.
 */
function widened(change: Change, base: GraphDocument, mine: GraphDocument, theirs: GraphDocument): Change {
  const gone = change.path
    .map((_key, depth) => change.path.slice(0, depth + 1))
    .find((outer) => valueAt(theirs, outer) === undefined && valueAt(base, outer) !== undefined);
  const path = gone && isBuiltJson(gone.slice(0, -1)) ? gone.slice(0, -1) : gone;
  return path && path.length < change.path.length
    ? { path, before: valueAt(base, path), after: valueAt(mine, path) }
    : change;
}

/** Puts my edits on top of theirs. Where they clash, the document has theirs. */
export function mergeDocuments(
  known: GraphDocument,
  edited: GraphDocument,
  newer: GraphDocument,
  { hasOwnCycle = false, rebuilt = false } = {},
): { document: GraphDocument; clashes: MergeClash[] } {
  const { base, mine, theirs, doubtful } = alignDocuments({ base: known, mine: edited, theirs: newer });
  const changes = diffDocuments(base, mine);
  let merged = { ...applyChanges(theirs, changes), cyclic: [] as Change[] };
  // A cycle that an extraction has closed is no one change's doing.
  const hadCycle = hasOwnCycle || (doubtful.length > 0 && hasCycle(theirs));
  if (hasCycle(merged.document) && !hadCycle) merged = applyWithoutCycle(theirs, changes);
  return {
    document: keepUsedParameters(merged.document, base, { rebuilt }),
    clashes: [
      ...merged.clashes.map(({ change }) => ({ change: widened(change, base, mine, theirs) })),
      ...merged.cyclic.map((change) => ({ change, isCyclic: true })),
    ],
  };
}
