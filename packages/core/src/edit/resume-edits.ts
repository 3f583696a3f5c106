// What a page that is closed leaves of its unsaved edits, and how the next page takes them in.

import type { GraphDocument } from "../graph/document.ts";
import type { Change } from "./changes.ts";
import { diffDocuments, forceChange, invertChanges } from "./changes.ts";
import type { DraftCopy, Save } from "./draft-copy.ts";
import { currentClashes, receiveDraft, savable, withClashes } from "./draft-copy.ts";
import { mergeDocuments } from "./merge-documents.ts";

export interface UnsentEdits {
  /** They build on the save that is under way, if there is one. */
  changes: Change[];
  /** Each builds on a document of its own. */
  clashes: Change[];
}

export interface LeftEdits extends UnsentEdits {
  /** The server's document as the page last knew it. Without it, edits cannot follow what others have renamed or moved since. */
  base?: GraphDocument;
  sent?: { changes: Change[]; isApplied: boolean };
}

export function unsentEdits(copy: DraftCopy, sent?: Pick<Save, "document">): UnsentEdits {
  return {
    changes: diffDocuments(sent?.document ?? copy.saved, savable(copy)),
    clashes: currentClashes(copy).map(({ change }) => change),
  };
}

const forceAll = (document: GraphDocument, changes: readonly Change[]): GraphDocument =>
  changes.reduce((result, change) => forceChange(result, change) ?? result, document);

/** The draft as its closed page last showed it, if that is known. */
export function leftDocument({ base, sent, changes }: LeftEdits): GraphDocument | undefined {
  return base && forceAll(base, [...(sent?.changes ?? []), ...changes]);
}

/** The edits as they would be had their page stayed open, and heard of this draft. */
function caughtUp(base: GraphDocument, { sent, changes, clashes }: LeftEdits, draft: GraphDocument): UnsentEdits {
  const save = { changes: sent?.changes ?? [], document: forceAll(base, sent?.changes ?? []) };
  const document = forceAll(save.document, changes);
  const left = { saved: base, revision: 0, document, clashes: clashes.map((change) => ({ change })) };
  return unsentEdits(receiveDraft(left, { document: draft, revision: 0 }, sent?.isApplied ? save : undefined));
}

function takeIn(copy: DraftCopy, changes: readonly Change[]): DraftCopy {
  if (changes.length === 0) return copy;
  const current = savable(copy);
  const known = forceAll(current, invertChanges(changes));
  const homeless = changes.filter((change) => !forceChange(known, change)).map((change) => ({ change }));
  const edited = forceAll(known, changes);
  const { document, clashes } = mergeDocuments(known, edited, current, { rebuilt: true });
  return withClashes({ ...copy, document }, [...currentClashes(copy), ...clashes, ...homeless]);
}

export function resumeEdits(copy: DraftCopy, left: LeftEdits): DraftCopy {
  const { base, sent } = left;
  const { changes, clashes } = base ? caughtUp(base, left, copy.saved) : left;
  const underWay = base || !sent || sent.isApplied ? [] : sent.changes;
  return [underWay, changes, ...clashes.map((change) => [change])].reduce(takeIn, copy);
}
