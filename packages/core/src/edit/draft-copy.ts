import equal from "fast-deep-equal";
import { SlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import type { GraphDocument } from "../graph/document.ts";
import { scopeOf } from "../graph/scopes.ts";
import { isProse } from "./apply-changes.ts";
import type { Change } from "./changes.ts";
import { diffDocuments, fitsBeside, forceChange, valueAt, withinScope, withRoomFor } from "./changes.ts";
import { hashOfNames, keepsNames } from "./known-names.ts";
import { underNewNames } from "./loose-text.ts";
import type { MergeClash } from "./merge-documents.ts";
import { mergeDocuments } from "./merge-documents.ts";
import { mergeSettings } from "./merge-settings.ts";
import { joinTexts, mergeText, settleText } from "./merge-text.ts";
import { hasCycle } from "./reconcile.ts";
import { editScope } from "./steps.ts";

/** A change of mine that waits for me to choose between it and someone else's. */
export interface OpenClash extends MergeClash {
  /** My text stays on show, and out of every save, so that I can go on typing in it. */
  isOnShow?: boolean;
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
  /** Stands for the names that the changes build on. */
  names: string;
}

const isText = (document: GraphDocument, { path }: Change): boolean => typeof valueAt(document, path) === "string";

/** An open clash's texts are in no document, so a rename does not reach them by itself. */
function withNewNames(
  clash: OpenClash,
  writtenIn: GraphDocument | GraphDocument[],
  document: GraphDocument,
): OpenClash {
  const { change, against } = clash;
  const renamed = (text: Json | undefined): Json | undefined => underNewNames(text, change.path, writtenIn, document);
  return {
    ...clash,
    change: { ...change, before: renamed(change.before), after: renamed(change.after) },
    against: renamed(against),
  };
}

/** The clashes, with all that I have typed and renamed since. */
export function currentClashes({ saved, document, clashes }: DraftCopy): OpenClash[] {
  return clashes
    .map((clash) => withNewNames(clash, [saved], document))
    .map((clash) =>
      clash.isOnShow && isText(document, clash.change)
        ? { ...clash, change: { ...clash.change, after: valueAt(document, clash.change.path) } }
        : clash,
    );
}

/** The server's text behind one of mine that is on show. */
const textBehind = ({ saved, document }: DraftCopy, path: string[]): Json | undefined =>
  underNewNames(valueAt(saved, path), path, saved, document);

/** My document, with the server's text wherever a clash is on show. */
export function savable(copy: DraftCopy): GraphDocument {
  const { document, clashes } = copy;
  return clashes
    .filter(({ isOnShow, change }) => isOnShow && isText(document, change))
    .reduce(
      (result, { change: { path } }) => forceChange(result, { path, after: textBehind(copy, path) }) ?? result,
      document,
    );
}

/** A save that takes a name away must know all that others have done under that name. */
const FITS_NO_OTHER_DRAFT = "changed";

export function nextSave(copy: DraftCopy): Save | undefined {
  const document = savable(copy);
  const changes = diffDocuments(copy.saved, document);
  if (changes.length === 0) return undefined;
  return { document, changes, names: keepsNames(copy.saved, document) ? hashOfNames(copy.saved) : FITS_NO_OTHER_DRAFT };
}

/** Drops the clashes that have settled themselves, and puts one text on show for each field. */
export function withClashes(copy: Omit<DraftCopy, "clashes">, found: readonly OpenClash[]): DraftCopy {
  let { document } = copy;
  const clashes: OpenClash[] = [];
  for (const { change, isCyclic, against = valueAt(copy.document, change.path) } of found) {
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

/** Puts my edits on top of the server's newer document. `applied` is my save that it has taken in since the last one. */
export function receiveDraft(
  copy: DraftCopy,
  server: { document: GraphDocument; revision: number },
  applied?: Pick<Save, "document">,
): DraftCopy {
  const { document: saved, revision } = server;
  const known = applied?.document ?? copy.saved;
  if (saved === known) return { ...copy, saved, revision, clashes: currentClashes(copy) };
  const mine = savable(copy);
  const merged = mergeDocuments(known, mine, saved, { hasOwnCycle: hasCycle(mine) });
  const { document } = merged;
  return withClashes({ saved, revision, document }, [
    ...currentClashes(copy).map((clash) => withNewNames(clash, [mine, copy.saved], document)),
    ...merged.clashes.map((clash) => withNewNames(clash, document, document)),
  ]);
}

/** What the draft has where I clashed. */
export function theirsOf(copy: DraftCopy, { change: { path }, isOnShow }: OpenClash): Change["after"] {
  return isOnShow ? textBehind(copy, path) : valueAt(copy.document, path);
}

export function canKeepBoth(copy: DraftCopy, clash: OpenClash): boolean {
  const { path, after } = clash.change;
  return !clash.isCyclic && isProse(path) && typeof after === "string" && typeof theirsOf(copy, clash) === "string";
}

/** What a field holds once a clash is settled. The choice is only between the words or settings that both changed. */
function settledValue(copy: DraftCopy, clash: OpenClash, choice: "mine" | "theirs" | "both"): Change["after"] {
  const { change, against } = clash;
  const { path, before = "", after } = change;
  const theirs = theirsOf(copy, clash);
  const whole = choice === "theirs" ? theirs : after;
  // A setting that was written for another tool is all or nothing.
  if (clash.isCyclic || !fitsBeside(copy.document, change)) return whole;
  if (!isProse(path) || typeof before !== "string" || typeof after !== "string" || typeof theirs !== "string")
    return (choice === "both" ? undefined : mergeSettings(change, theirs, choice)) ?? whole;
  if (choice !== "mine")
    return settleText(before, after, theirs, choice) ?? (choice === "both" ? joinTexts(theirs, after) : theirs);
  const shown = typeof against === "string" ? against : theirs;
  const mine = settleText(before, after, shown, choice) ?? after;
  // What the other has typed since the clash arose was never part of the choice.
  return mergeText(shown, mine, theirs, { inTurn: true }) ?? mine;
}

/** My wire takes the place of one that runs the other way. */
function withoutOppositeWire(document: GraphDocument, { path, after }: Change): GraphDocument {
  const { scopeId, rest } = withinScope(path);
  if (rest[0] !== "edges" || !isObject(after)) return document;
  const edges = scopeOf(document, scopeId).edges.filter(({ from, to }) => from !== after.to || to !== after.from);
  return editScope(document, scopeId, (scope) => Object.assign(scope, { edges }));
}

export function settleClash(copy: DraftCopy, index: number, choice: "mine" | "theirs" | "both"): DraftCopy {
  const clash = currentClashes(copy)[index] as OpenClash;
  const clashes = copy.clashes.toSpliced(index, 1);
  const forced = forceChange(copy.document, { ...clash.change, after: settledValue(copy, clash, choice) });
  if (choice === "theirs") return { ...copy, document: forced ?? copy.document, clashes };
  if (!forced) throw new SlotworkError("conflict", "What it belonged to is gone. Copy your text before you let it go.");
  const document = clash.isCyclic ? withoutOppositeWire(forced, clash.change) : withRoomFor(forced, clash.change);
  if (clash.isCyclic && hasCycle(document))
    throw new SlotworkError(
      "conflict",
      "Steps would wait for each other. Remove a wire or a chip of that cycle first.",
    );
  return { ...copy, document, clashes };
}
