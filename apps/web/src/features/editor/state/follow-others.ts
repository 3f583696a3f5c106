import type { Json } from "@slotwork/core/common";
import { own } from "@slotwork/core/common";
import type { DraftCopy } from "@slotwork/core/edit";
import { agreeNames, applyChanges, diffDocuments, edgeKey, parameterRenames } from "@slotwork/core/edit";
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

/** A wire cannot outlive its step, so it makes no clash. One that was not yet saved is named instead. */
function followWires(mine: Scope, known: Scope, now: Scope): void {
  const savedWires = new Set(known.edges.map(edgeKey));
  const ends = new Set(mine.edges.flatMap((edge) => (savedWires.has(edgeKey(edge)) ? [] : [edge.from, edge.to])));
  for (const step of mine.nodes)
    if (ends.has(step.id) && !findStep(now, step.id))
      toast(`Someone else took "${stepTitle(step)}" away, and your wire went with it.`, { duration: NOTICE_MS });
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

/** Says what became of my unsaved wires, in whichever scope they are. */
export function followUnsavedWires({ document, saved }: Pick<DraftCopy, "document" | "saved">, next: DraftCopy): void {
  for (const scopeId of scopeIds(document)) {
    const [mine, known, stored, now] = [document, saved, next.saved, next.document].map((one) =>
      findScope(one, scopeId),
    );
    if (!mine || !known || !stored || !now) continue;
    followWires(mine, known, now);
    followLabels(mine, stored, now);
  }
}

/** Says which of my unsaved names for parameters and fields had to give way. */
export function tellOverruledNames(sides: Parameters<typeof agreeNames>[0]): void {
  if (sides.base === sides.theirs || sides.base === sides.mine) return;
  for (const { noun, wanted, name, isTaken } of agreeNames(sides).overruled)
    toast(
      isTaken
        ? `Someone else named another ${noun} "${wanted}", so yours is now "${name}".`
        : `Someone else renamed the same ${noun}, so it is "${name}" and not "${wanted}".`,
      { duration: NOTICE_MS },
    );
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
    followUnsavedWires(editor.state, next);
    followCase(editor, next);
  }
  editor.set(replacedBy ? next : { ...next, ...followParameter(editor.state, next), ...followStep(editor, next) });
}
