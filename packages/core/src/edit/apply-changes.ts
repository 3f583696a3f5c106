// Applies changes to a document that others have changed too, and merges where both changed one field.

import equal from "fast-deep-equal";
import type { Json } from "../common/json.ts";
import { withoutUndefined } from "../common/json.ts";
import type { GraphDocument, Scope } from "../graph/document.ts";
import { scopeIds, scopeOf } from "../graph/scopes.ts";
import type { Change, Clash } from "./changes.ts";
import { fitsBeside, forceChange, ORDER, sortedBy, valueAt, withinScope } from "./changes.ts";
import { mergeSettings } from "./merge-settings.ts";
import { mergeText } from "./merge-text.ts";
import { editScope } from "./steps.ts";

function dropLooseEdges(document: GraphDocument): GraphDocument {
  return scopeIds(document).reduce((result, scopeId) => {
    const { nodes, edges } = scopeOf(result, scopeId);
    const ids = new Set(nodes.map(({ id }) => id));
    const kept = edges.filter(({ from, to }) => ids.has(from) && ids.has(to));
    return kept.length === edges.length
      ? result
      : editScope(result, scopeId, (scope) => Object.assign(scope, { edges: kept }));
  }, document);
}

/** Whether a field holds writing, in which edits to different words can both stay. */
export function isProse(path: readonly string[]): boolean {
  const { rest } = withinScope(path);
  if (rest[0] === "assets") return rest[2] === "value";
  return !rest.includes("arguments") && ["prompt", "system", "description"].includes(rest.at(-1) ?? "");
}

/** Both people's edits of one field, if they are to different words or settings of it. */
function mergeValues(change: Change, theirs: Json | undefined): Json | undefined {
  const { path, before, after } = change;
  const settings = mergeSettings(change, theirs);
  if (settings !== undefined || after === undefined || theirs === undefined) return settings;
  if (path.at(-1) === ORDER && Array.isArray(before) && Array.isArray(after) && Array.isArray(theirs))
    return [before, after].some((order) => equal(sortedBy(theirs, theirs, order), theirs)) ? after : undefined;
  const old = before ?? "";
  const isText = typeof old === "string" && typeof after === "string" && typeof theirs === "string";
  return isText && isProse(path) ? mergeText(old, after, theirs) : undefined;
}

/** A merge costs more than a plain change, and a person has only a few under way at a time. */
const MOST_MERGES = 50;

/** Applies changes on top of what others have changed. Applying one twice is harmless. */
export function applyChanges(
  document: GraphDocument,
  changes: readonly Change[],
  { isUndo = false } = {},
): { document: GraphDocument; clashes: Clash[] } {
  let result = document;
  let merges = 0;
  const clashes: Clash[] = [];
  for (const change of changes) {
    const theirs = valueAt(result, change.path);
    if (equal(theirs, change.after)) continue;
    // Two people dragging one card is no clash worth showing: the later wins. An undo is no later drag.
    const isMove = !isUndo && change.path.at(-1) === "visual" && withinScope(change.path).rest[2] === "metadata";
    let applied: GraphDocument | undefined;
    if (!fitsBeside(result, change)) applied = undefined;
    else if (isMove || equal(theirs, change.before)) applied = forceChange(result, change);
    else {
      const after = merges++ < MOST_MERGES ? mergeValues(change, theirs) : undefined;
      if (after !== undefined) applied = forceChange(result, { ...change, after });
    }
    if (applied) result = applied;
    else if (!isMove) clashes.push(withoutUndefined({ change, theirs }));
  }
  return { document: dropLooseEdges(result), clashes };
}

function stepsIn(path: readonly string[], value: Json | undefined): string[] {
  const { rest } = withinScope(path);
  if (value === undefined) return [];
  if (rest.length === 0) return (value as unknown as Scope).nodes.map(({ id }) => id);
  return rest.length === 2 && rest[0] === "nodes" ? rest.slice(1) : [];
}

/** Whether a step that these changes move would be in both places, because its removal clashed. */
export function doublesAStep(changes: readonly Change[], clashes: readonly Clash[]): boolean {
  const left = clashes.flatMap(({ change: { path, after }, theirs }) =>
    after === undefined ? stepsIn(path, theirs) : [],
  );
  return changes.some(({ path, after }) => stepsIn(path, after).some((id) => left.includes(id)));
}
