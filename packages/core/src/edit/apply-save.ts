import type { GraphDocument } from "../graph/document.ts";
import { applyChanges } from "./apply-changes.ts";
import { sharedLabels } from "./branch-labels.ts";
import type { Change, Clash } from "./changes.ts";
import { hashOfNames } from "./known-names.ts";

/**
 * Applies an editor's save to the stored draft. An editor that is behind may mean something else by a name or a label than the
 * draft does by now. Only it can tell, so such a save clashes, and it sends the changes again once it has merged.
 */
export function applySave(
  stored: GraphDocument,
  { changes, names }: { changes: readonly Change[]; names?: string },
  { isBehind }: { isBehind: boolean },
): { document: GraphDocument; clashes: Clash[] } {
  const { document, clashes } = applyChanges(stored, changes);
  if (!isBehind || clashes.length > 0) return { document, clashes };
  const mayMisname = names !== undefined && names !== hashOfNames(stored);
  return {
    document,
    clashes: mayMisname ? changes.slice(0, 1).map((change) => ({ change })) : sharedLabels(document, changes),
  };
}
