import type { Json } from "@slotwork/core/common";
import { own } from "@slotwork/core/common";
import type { DraftCopy } from "@slotwork/core/edit";
import { applyChanges, diffDocuments, edgeKey, mergeNotices, parameterRenames } from "@slotwork/core/edit";
import type { Scope } from "@slotwork/core/graph";
import { caseKey, findScope, findStep, MAIN_SCOPE, scopeIds, scopeOf, stepTitle } from "@slotwork/core/graph";
import { toast } from "sonner";
import type { Editor, EditorState } from "./store";

const NOTICE_MS = 30_000;

function followParameter(
  { document, scopeId, parameter, rowKeys }: EditorState,
  next: DraftCopy,
): Partial<EditorState> {
  if (parameter === undefined) return {};
  const rename = parameterRenames(document, next.document).find(
    (found) => found.scopeId === scopeId && found.from === parameter,
  );
  return rename
    ? { parameter: rename.to, rowKeys: new Map(rowKeys).set(rename.to, rowKeys.get(parameter) ?? parameter) }
    : {};
}

function offerDeleted(editor: Editor, title: string, path: string[], after: Json): void {
  // If it is back by then, this clashes and changes nothing.
  const bringBack = (): void => editor.edit((current) => applyChanges(current, [{ path, after }]).document);
  toast(`Someone else deleted "${title}".`, {
    duration: NOTICE_MS,
    action: editor.state.readOnly ? undefined : { label: "Bring it back", onClick: bringBack },
  });
}

function followStep(editor: Editor, next: DraftCopy): Partial<EditorState> {
  const { document: before, scopeId, selected, clashes } = editor.state;
  const step = selected.length === 1 ? findStep(scopeOf(before, scopeId), selected[0] ?? "") : undefined;
  const scope = findScope(next.document, scopeId);
  // A new clash says what became of it.
  if (!step || !scope || findStep(scope, step.id) || next.clashes.length > clashes.length) return {};
  const movedTo = scopeIds(next.document).find(
    (id) => !findScope(before, id) && findStep(scopeOf(next.document, id), step.id),
  );
  if (movedTo !== undefined) {
    toast(`Someone else moved "${stepTitle(step)}" into this subgraph.`);
    return { scopeId: movedTo, focus: document.activeElement?.matches("[contenteditable]") ? step.id : undefined };
  }
  const path = [...(scopeId === MAIN_SCOPE ? [] : ["graphs", scopeId]), "nodes", step.id];
  offerDeleted(editor, stepTitle(step), path, step as Json);
  return {};
}

function followLabels(mine: Scope, stored: Scope, now: Scope): void {
  const known = new Set([...mine.edges, ...stored.edges].map(edgeKey));
  for (const edge of now.edges.filter((one) => !known.has(edgeKey(one)))) {
    const before = mine.edges.find(({ from, to }) => from === edge.from && to === edge.to);
    if (before?.route !== undefined)
      toast(`Someone else also made a branch "${before.route}", so yours is now "${edge.route}".`, {
        duration: NOTICE_MS,
      });
  }
}

/** Says what became of my unsaved edits, in whichever scope they are. `saved` is what they built on. */
export function tellOfMerge({ document, saved }: Pick<DraftCopy, "document" | "saved">, next: DraftCopy): void {
  for (const notice of mergeNotices({ base: saved, mine: document, theirs: next.saved }))
    toast(notice, { duration: NOTICE_MS });
  for (const scopeId of scopeIds(document)) {
    const [mine, stored, now] = [document, next.saved, next.document].map((one) => findScope(one, scopeId));
    if (mine && stored && now) followLabels(mine, stored, now);
  }
}

function followAssets(editor: Editor, next: DraftCopy): void {
  if (next.clashes.length > editor.state.clashes.length) return;
  for (const [key, asset] of Object.entries(editor.state.document.assets))
    if (!own(next.document.assets, key)) offerDeleted(editor, asset.title ?? key, ["assets", key], asset as Json);
}

function followCase(editor: Editor, next: DraftCopy): void {
  const { document, caseName, clashes } = editor.state;
  const open = document.cases?.find(({ name }) => name === caseName);
  if (
    !open ||
    next.clashes.length > clashes.length ||
    next.document.cases?.some((saved) => caseKey(saved) === caseKey(open))
  )
    return;
  offerDeleted(editor, open.name, ["cases", caseKey(open)], open as Json);
}

function offerWayBack(editor: Editor, next: DraftCopy, by: string): void {
  const changes = diffDocuments(next.document, editor.state.document);
  const takeBack = (): void => editor.edit((current) => applyChanges(current, changes).document);
  toast(`${by} replaced this draft with a version or a file.`, {
    duration: Infinity,
    action: editor.state.readOnly ? undefined : { label: "Bring back what I had", onClick: takeBack },
    cancel: { label: "Leave it", onClick: () => {} },
  });
}

/**
 * Shows a draft with other people's changes in it. The step or parameter that is open stays open wherever they put it.
 * `replacedBy` is whoever has put a whole other document in its place.
 */
export function showReceived(editor: Editor, next: DraftCopy, replacedBy?: string): void {
  if (replacedBy) offerWayBack(editor, next, replacedBy);
  else {
    followAssets(editor, next);
    followCase(editor, next);
  }
  editor.set(replacedBy ? next : { ...next, ...followParameter(editor.state, next), ...followStep(editor, next) });
}
