// Applies changes to a document that others have changed too, and merges where both changed one field.

import equal from "fast-deep-equal";
import type { Json } from "../common/json.ts";
import { isObject, withoutUndefined } from "../common/json.ts";
import type { MergeRules } from "../common/merge-fields.ts";
import { isField, mergeFields } from "../common/merge-fields.ts";
import type { GraphDocument } from "../graph/document.ts";
import { scopeIds, scopeOf } from "../graph/scopes.ts";
import { isValueInLayer } from "../layer/edit-layer.ts";
import type { Change, Clash } from "./changes.ts";
import { fitsBeside, forceChange, ORDER, sortedBy, valueAt, withinScope } from "./changes.ts";
import { mergeList } from "./merge-list.ts";
import { FIELD_RULES, foldRequired, isRenameInDoubt, unfoldRequired } from "./merge-schema.ts";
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

/** How to merge an object of settings, such as a layer or a parameter. */
function rulesForSettings(path: readonly string[]): MergeRules | undefined {
  const { rest } = withinScope(path);
  const place = rest[0] === "nodes" ? rest.slice(2).join(".") : rest.slice(0, 2).join(".");
  if (place === "configuration.layer" || place === "metadata.layer") return { isWhole: isValueInLayer };
  if (rest[0] === "nodes" && /^configuration\.value(\.|$)/.test(place))
    return { isWhole: (_path, mine, theirs, base) => isRenameInDoubt(base, mine, theirs) };
  const isFlat =
    place === "metadata.parameters"
      ? rest.length === 3
      : ["answer", "arguments", "each", "repeat"].some((key) => place === `configuration.${key}`);
  return isFlat ? { isWhole: isField } : undefined;
}

/** Both people's edits of an object of settings or a part of a case. Where they clash, `winner`'s holds, or else there is no result. */
export function mergeSettings(
  { path, before, after }: Change,
  theirs: Json | undefined,
  winner?: "mine" | "theirs",
): Json | undefined {
  const merge = (rules: MergeRules, base: Json = {}, mine: Json = {}, other: Json = {}): Json | undefined => {
    const { merged, clashes } = mergeFields(base, mine, other, { ...rules, choose: () => winner });
    return clashes.length === 0 ? merged : undefined;
  };
  const byPlace = (lists: Json[][]): Json | undefined => {
    const merged = merge({ isWhole: isField }, ...lists.map((list) => Object.fromEntries(list.entries())));
    return merged && Object.values(merged);
  };
  const sides = [before, after, theirs];
  const lists = sides.map((list) => (Array.isArray(list) ? list : []));
  const { rest } = withinScope(path);
  const setting = rest[0] === "nodes" ? rest.slice(2).join(".") : undefined;
  if (setting === "configuration.output" && isObject(after) && isObject(theirs)) {
    const merged = merge(FIELD_RULES, ...sides.map((side) => side && foldRequired(side)));
    return merged && unfoldRequired(merged);
  }
  if (setting === "configuration.rules") {
    // Their order decides, so they merge only while that is the same.
    const routes = lists.map((rules) => rules.map((rule) => isObject(rule) && rule.route));
    return after && routes.every((order) => equal(order, routes[0])) ? byPlace(lists) : undefined;
  }
  // A case leaves out a part that is empty.
  const part = path[0] === "cases" && path.length === 3 ? path[2] : undefined;
  if (part === "inputs" || part === "answers" || part === "tools")
    return merge({ isWhole: isField }, before, after, theirs);
  if (part === "expect" || part === "calls") {
    const [base = [], mine = [], other = []] = lists;
    const merged = mergeList(base, mine, other);
    // With no item added or removed, an item is known by its place.
    if (merged || !winner || base.length !== mine.length || base.length !== other.length) return merged;
    return byPlace(lists);
  }
  const rules = rulesForSettings(path);
  return rules && isObject(after) && isObject(theirs) ? merge(rules, before, after, theirs) : undefined;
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
