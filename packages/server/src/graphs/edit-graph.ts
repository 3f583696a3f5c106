import { SlotworkError } from "@slotwork/core/common";
import type { Change, Clash } from "@slotwork/core/edit";
import { applySave } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { prepareFiles } from "../files/files.ts";
import type { Draft } from "./drafts.ts";
import { updateDraft } from "./drafts.ts";

function mergeChanges(...save: Parameters<typeof applySave>): ReturnType<typeof applySave> {
  try {
    return applySave(...save);
  } catch {
    throw new SlotworkError("invalid", "These changes would not leave a graph document.");
  }
}

/**
 * Merges an editor's changes. The document is sent back only if it holds more than that editor knows. With a `saveId` they are
 * applied once, and not at all if one clashes: half of a rename or an extraction would change what the graph does.
 * `supersedes` are saves whose changes these hold too. They count as applied from then on.
 */
export async function editGraph(
  db: Database,
  actor: Actor,
  {
    id,
    revision: known,
    changes: given,
    saveId,
    names,
    supersedes = [],
  }: { id: string; revision: number; changes: Change[]; saveId?: string; names?: string; supersedes?: string[] },
): Promise<{ revision: number; clashes: Clash[]; document?: GraphDocument; replaced: Draft["replaced"] }> {
  const { value: changes, store } = await prepareFiles(db, actor, given);
  let clashes: Clash[] = [];
  let wasCurrent = false;
  await store();
  const merge = (current: GraphDocument, { revision, lastSaves }: Draft): GraphDocument => {
    if (saveId && lastSaves.includes(saveId)) return current;
    wasCurrent = revision === known;
    const merged = mergeChanges(current, { changes, names }, { isBehind: Boolean(saveId) && !wasCurrent });
    clashes = merged.clashes;
    return saveId && clashes.length > 0 ? current : merged.document;
  };
  const { revision, document, replaced } = await updateDraft(db, actor, id, merge, {
    saveIds: saveId ? [...supersedes, saveId] : [],
  });
  return { revision, clashes, replaced, document: wasCurrent && clashes.length === 0 ? undefined : document };
}
