import equal from "fast-deep-equal";
import { SlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import type { GraphDocument } from "../graph/document.ts";
import type { Change, Clash } from "./changes.ts";
import { applyChanges, diffDocuments, forceChange, invertChanges, isProse, valueAt } from "./changes.ts";
import { mergeText } from "./merge-text.ts";
import { applyWithoutCycle, followRenames, hasCycle, parameterRenames, withFreeSubgraphNames } from "./reconcile.ts";

/** A change of mine that waits for me to choose between it and someone else's. */
export interface OpenClash {
  change: Change;
  /** My text stays on show, and out of every save, so that I can go on typing in it. */
  isOnShow?: boolean;
  /** It touches nothing of theirs, but closes a cycle with it. */
  isCyclic?: boolean;
  /** What the draft had there when the clash arose. */
  against?: Json;
}

/** One editor's copy of a draft. */
export interface DraftCopy {
  /** The server's document at `revision`. */
  saved: GraphDocument;
  revision: number;
  /** That, with my edits on top. */
  document: GraphDocument;
  clashes: OpenClash[];
}

/** A save that is under way. */
export interface Save {
  document: GraphDocument;
  changes: Change[];
}

const isText = (document: GraphDocument, { path }: Change): boolean => typeof valueAt(document, path) === "string";

/** The clashes, with all that I have typed in them since. */
export function currentClashes({ document, clashes }: DraftCopy): OpenClash[] {
  return clashes.map((clash) =>
    clash.isOnShow && isText(document, clash.change)
      ? { ...clash, change: { ...clash.change, after: valueAt(document, clash.change.path) } }
      : clash,
  );
}

/** My document, with the server's text wherever a clash is on show. */
function savable({ saved, document, clashes }: DraftCopy): GraphDocument {
  return clashes
    .filter(({ isOnShow, change }) => isOnShow && isText(document, change))
    .reduce(
      (result, { change: { path } }) => forceChange(result, { path, after: valueAt(saved, path) }) ?? result,
      document,
    );
}

export function nextSave(copy: DraftCopy): Save | undefined {
  const document = savable(copy);
  const changes = diffDocuments(copy.saved, document);
  return changes.length > 0 ? { document, changes } : undefined;
}

/** Drops the clashes that have settled themselves, and puts one text on show for each field. */
function withClashes(copy: Omit<DraftCopy, "clashes">, found: readonly OpenClash[]): DraftCopy {
  let { document } = copy;
  const clashes: OpenClash[] = [];
  for (const { change, isCyclic, against = valueAt(copy.saved, change.path) } of found) {
    const atPath = clashes.filter((other) => equal(other.change.path, change.path));
    const isKnown = atPath.some((other) => equal(other.change.after, change.after));
    if (isKnown || equal(valueAt(copy.document, change.path), change.after)) continue;
    const mayShow =
      !isCyclic &&
      typeof change.after === "string" &&
      !atPath.some(({ isOnShow }) => isOnShow) &&
      isText(copy.saved, change) &&
      equal(valueAt(document, change.path), valueAt(copy.saved, change.path));
    const shown = mayShow ? forceChange(document, change) : undefined;
    const isOnShow = shown !== undefined && !hasCycle(shown);
    if (isOnShow) document = shown;
    clashes.push({ change, isOnShow, isCyclic, against });
  }
  return { ...copy, document, clashes };
}

/** Puts my edits on top of the server's newer document. `sent` is the save that this is the reply to. */
export function receiveDraft(
  copy: DraftCopy,
  server: { document: GraphDocument; revision: number },
  sent?: Save & { clashes: Clash[] },
): DraftCopy {
  const { document: saved, revision } = server;
  const known = sent?.document ?? copy.saved;
  if (saved === known) return { ...copy, saved, revision };
  const mine = withFreeSubgraphNames(savable(copy), known, saved);
  // What I have typed since in a field that clashed belongs to that clash.
  const refused = (sent?.clashes ?? []).map(({ change }) => ({
    ...change,
    after: valueAt(mine, change.path) ?? change.after,
  }));
  const isRefused = ({ path }: Change): boolean =>
    refused.some((change) => equal(change.path, path.slice(0, change.path.length)));
  const changes = diffDocuments(known, mine).filter((change) => !isRefused(change));
  let merged = { ...applyChanges(saved, changes), cyclic: [] as Change[] };
  if (hasCycle(merged.document) && !hasCycle(mine)) merged = applyWithoutCycle(saved, changes);
  const theirs = sent ? applyChanges(saved, invertChanges(sent.changes)).document : saved;
  const renames = [mine, theirs].flatMap((side) => parameterRenames(copy.saved, side));
  return withClashes({ saved, revision, document: followRenames(merged.document, renames) }, [
    ...currentClashes(copy),
    ...refused.map((change) => ({ change })),
    ...merged.clashes,
    ...merged.cyclic.map((change) => ({ change, isCyclic: true })),
  ]);
}

/** All that the server does not have for certain, oldest first. */
export function unsavedChanges(copy: DraftCopy, sent: Save | undefined): Change[] {
  return [
    ...(sent?.changes ?? []),
    ...diffDocuments(sent?.document ?? copy.saved, savable(copy)),
    ...currentClashes(copy).map(({ change }) => change),
  ];
}

/** Takes in the unsaved changes of a page that was closed. */
export function resumeChanges(copy: DraftCopy, changes: readonly Change[]): DraftCopy {
  let result = copy;
  for (const change of changes) {
    const { document, clashes, cyclic } = applyWithoutCycle(result.document, [change]);
    result = { ...result, document };
    if (clashes.length + cyclic.length === 0) continue;
    const found = [...currentClashes(result), { change, isCyclic: cyclic.length > 0 }];
    result = withClashes({ ...result, document: savable(result) }, found);
  }
  return { ...result, document: withFreeSubgraphNames(result.document, copy.saved, copy.saved) };
}

/** What the draft has where I clashed. */
export function theirsOf(copy: DraftCopy, { change: { path }, isOnShow }: OpenClash): Change["after"] {
  return valueAt(isOnShow ? copy.saved : copy.document, path);
}

export function canKeepBoth(copy: DraftCopy, clash: OpenClash): boolean {
  const { path, after } = clash.change;
  return !clash.isCyclic && isProse(path) && typeof after === "string" && typeof theirsOf(copy, clash) === "string";
}

/** My side of a clash, with what the other has typed since it arose. That was never part of the choice. */
function mineWithLaterWords({ change: { path, after }, against }: OpenClash, theirs: Change["after"]): Change["after"] {
  if (!isProse(path) || typeof against !== "string" || typeof after !== "string" || typeof theirs !== "string")
    return after;
  return mergeText(against, after, theirs) ?? after;
}

export function settleClash(copy: DraftCopy, index: number, choice: "mine" | "theirs" | "both"): DraftCopy {
  const clash = currentClashes(copy)[index] as OpenClash;
  const [mine, theirs] = [clash.change.after, theirsOf(copy, clash)];
  const after = { mine: mineWithLaterWords(clash, theirs), theirs, both: `${theirs}\n\n${mine}` }[choice];
  const document = forceChange(copy.document, { ...clash.change, after });
  if (!document && choice !== "theirs")
    throw new SlotworkError("conflict", "What it belonged to was deleted. Copy your text before you let it go.");
  return { ...copy, document: document ?? copy.document, clashes: copy.clashes.toSpliced(index, 1) };
}
