import equal from "fast-deep-equal";
import * as z from "zod";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, jsonSchema, own, withoutUndefined } from "../common/json.ts";
import type { Case } from "../graph/case.ts";
import { caseKey } from "../graph/case.ts";
import type { Edge, GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";

const LONGEST_PATH = 16;

/**
 * One field of a document, before and after. Steps are addressed by id and edges by their ends, never by position,
 * so changes to different things can be applied in any order.
 */
export const changeSchema = z.object({
  path: z
    .array(z.string().refine((key) => key !== "__proto__"))
    .min(1)
    .max(LONGEST_PATH),
  before: jsonSchema.optional(),
  after: jsonSchema.optional(),
  /** Where a step or an edge stood in its list, so that undoing its removal keeps the file order. */
  index: z.number().int().nonnegative().optional(),
  /** The other settings of its step that it makes sense only with. `null` is one that is not set. */
  beside: z.record(z.string(), jsonSchema).optional(),
});
export type Change = z.infer<typeof changeSchema>;

/** A change that was not applied, because the field no longer holds what its author saw. */
export interface Clash {
  change: Change;
  theirs?: Json;
}

export function edgeKey({ from, to, route, on }: Edge): string {
  return JSON.stringify([from, to, route ?? null, ...(on ? [on] : [])]);
}

const endsKey = ({ from, to }: Edge): string => JSON.stringify([from, to]);

/** The part of a path that lies inside its scope. */
export function withinScope(keys: readonly string[]): { scopeId: string; rest: string[] } {
  return keys[0] === "graphs" && keys[1] !== undefined
    ? { scopeId: keys[1], rest: keys.slice(2) }
    : { scopeId: MAIN_SCOPE, rest: [...keys] };
}

/** In a path, the order of a list's items. Outputs are joined in that order. No step or edge has this name. */
export const ORDER = "";

/** A document leaves its list of cases out while it has none. Two first cases must merge all the same. */
const isCases = (keys: readonly string[]): boolean => keys.length === 1 && keys[0] === "cases";

type ItemKey = (item: Json) => string;

/** The names of a list's items, the shortest first. An edge goes by its ends alone, so that two new labels for it clash. */
function itemKeysAt(keys: readonly string[]): ItemKey[] {
  const { rest } = withinScope(keys);
  if (rest.length !== 1) return [];
  if (isCases(keys)) return [(item) => caseKey(item as Case)];
  if (rest[0] === "nodes") return [(item) => String((item as JsonObject).id)];
  return rest[0] === "edges" ? [(item) => endsKey(item as Edge), (item) => edgeKey(item as Edge)] : [];
}

/** Names each item by its short key, unless another in its list shares that. */
function distinctKey([short, long = short]: [ItemKey, ...ItemKey[]], lists: Json[][]): ItemKey {
  const shared = new Set<string>();
  for (const items of lists) {
    const seen = new Set<string>();
    for (const key of items.map(short)) (seen.has(key) ? shared : seen).add(key);
  }
  return (item) => (shared.has(short(item)) ? long(item) : short(item));
}

const orderOf = (items: Json[], keys: readonly string[]): string[] => items.map(itemKeysAt(keys).at(-1) ?? String);

/** Sorts those items that `order` names. The others keep their places. */
export function sortedBy<Item>(items: Item[], names: Json[], order: Json[]): Item[] {
  const ranks = new Map(order.map((name, rank) => [name, rank]));
  const rankAt = (at: number): number | undefined => ranks.get(names[at] ?? null);
  const places = [...items.keys()].filter((at) => rankAt(at) !== undefined);
  const sorted = places.toSorted((one, other) => (rankAt(one) ?? 0) - (rankAt(other) ?? 0));
  const sources = new Map(places.map((at, nth) => [at, sorted[nth]]));
  return items.map((_item, at) => items[sources.get(at) ?? at] as Item);
}

/** Whether a path leads to a step's built JSON, or into it. */
export function isBuiltJson(keys: readonly string[]): boolean {
  const [area, , part, setting] = withinScope(keys).rest;
  return area === "nodes" && part === "configuration" && setting === "value";
}

/** Values that make sense only whole, such as a file or a position, are not merged field by field. */
function isWhole(keys: readonly string[], before: JsonObject, after: JsonObject): boolean {
  const [area = "", ...below] = withinScope(keys).rest;
  // The order of built JSON's fields counts, and a change to one field could not say where that belongs.
  if (isBuiltJson(keys))
    return (
      keys.length >= LONGEST_PATH ||
      !equal(Object.keys(before), Object.keys(after)) ||
      Object.hasOwn(after, "__proto__")
    );
  if (area === "nodes")
    return below.length >= 3 && !(below[1] === "configuration" && below[2] === "arguments" && below.length === 3);
  return below.length >= (area === "metadata" ? (below[0] === "parameters" ? 3 : 1) : 2);
}

/** A case is found by its id, or else by its name. So it gets an id before another name, and loses it after. */
function fieldsInOrder(before: JsonObject, after: JsonObject, keys: readonly string[]): Iterable<string> {
  const fields = new Set([...Object.keys(before), ...Object.keys(after)]);
  if (!isCases(keys.slice(0, -1)) || !fields.delete("id")) return fields;
  return "id" in before ? [...fields, "id"] : ["id", ...fields];
}

function diffValues(
  before: Json | undefined,
  after: Json | undefined,
  keys: string[],
  changes: Change[],
  index?: number,
): void {
  if (before === after) return;
  if (isCases(keys) && !(before && after)) {
    diffValues(before ?? [], after ?? [], keys, changes);
    return;
  }
  const [shortKey, ...otherKeys] = itemKeysAt(keys);
  if (shortKey && Array.isArray(before) && Array.isArray(after)) {
    const keyOf = distinctKey([shortKey, ...otherKeys], [before, after]);
    const indexed = (items: Json[]): Map<string, { item: Json; at: number }> =>
      new Map(items.map((item, at) => [keyOf(item), { item, at }]));
    const [old, now] = [indexed(before), indexed(after)];
    for (const [key, { item, at }] of [...old].reverse())
      if (!now.has(key)) diffValues(item, undefined, [...keys, key], changes, at);
    for (const [key, { item, at }] of now) diffValues(old.get(key)?.item, item, [...keys, key], changes, at);
    const order = orderOf(after, keys);
    const oldOrder = sortedBy(order, after.map(keyOf), [...old.keys()]);
    if (!equal(oldOrder, order)) changes.push({ path: [...keys, ORDER], before: oldOrder, after: order });
  } else if (
    isObject(before) &&
    isObject(after) &&
    !isWhole(keys, before, after) &&
    (index === undefined || before.type === after.type)
  ) {
    for (const key of fieldsInOrder(before, after, keys))
      diffValues(own(before, key), own(after, key), [...keys, key], changes);
  } else if (!equal(before, after)) changes.push(withoutUndefined({ path: keys, before, after, index }));
}

/** A step's arguments and rules are written for its tool. */
const GOES_WITH: Record<string, string[]> = { tool: ["arguments", "layer"], arguments: ["tool"], layer: ["tool"] };
/** A step repeats in one way at most. */
const RULES_OUT: Record<string, string[]> = { each: ["repeat"], repeat: ["each"] };

function settingsPathOf(path: readonly string[]): string[] | undefined {
  const { rest } = withinScope(path);
  return rest[0] === "nodes" && rest[2] === "configuration" ? path.slice(0, path.length - rest.length + 3) : undefined;
}

function withBeside(change: Change, before: GraphDocument, after: GraphDocument): Change {
  const settings = settingsPathOf(change.path);
  if (!settings) return change;
  const setting = change.path[settings.length] ?? "";
  const goesWithTool = Object.hasOwn(GOES_WITH, setting) && valueAt(after, [...settings, "tool"]) !== undefined;
  const others = own(goesWithTool ? GOES_WITH : RULES_OUT, setting) ?? [];
  const unchanged = others.flatMap((key) => {
    const [old = null, now = null] = [before, after].map((document) => valueAt(document, [...settings, key]));
    return equal(old, now) ? [[key, now] as const] : [];
  });
  return unchanged.length > 0 ? { ...change, beside: Object.fromEntries(unchanged) } : change;
}

/** The settings that a change does not fit with, as the document has them. */
export function misfitsOf(document: GraphDocument, { path, beside = {} }: Change): [string, Json][] {
  const settings = settingsPathOf(path) ?? [];
  return Object.entries(beside).flatMap(([key, expected]): [string, Json][] => {
    const value = valueAt(document, [...settings, key]) ?? null;
    return equal(value, expected) ? [] : [[key, value]];
  });
}

export const fitsBeside = (document: GraphDocument, change: Change): boolean =>
  misfitsOf(document, change).length === 0;

/** Takes away the setting that cannot stand beside this change. */
export function withRoomFor(document: GraphDocument, { path, after }: Change): GraphDocument {
  const settings = settingsPathOf(path);
  if (!settings || after === undefined) return document;
  const others = own(RULES_OUT, path[settings.length] ?? "") ?? [];
  return others.reduce((rest, other) => forceChange(rest, { path: [...settings, other] }) ?? rest, document);
}

export function diffDocuments(before: GraphDocument, after: GraphDocument): Change[] {
  const changes: Change[] = [];
  diffValues(before as unknown as Json, after as unknown as Json, [], changes);
  return changes.map((change) => withBeside(change, before, after));
}

export function invertChanges(changes: readonly Change[]): Change[] {
  return changes.map((change) => withoutUndefined({ ...change, before: change.after, after: change.before })).reverse();
}

function childOf(container: Json | undefined, keys: readonly string[], depth: number): Json | undefined {
  const key = keys[depth] ?? "";
  const itemKeys = itemKeysAt(keys.slice(0, depth));
  if (isCases(keys.slice(0, depth + 1))) return own(container as JsonObject, key) ?? [];
  if (!Array.isArray(container)) return isObject(container) ? own(container, key) : undefined;
  if (key === ORDER && itemKeys.length > 0) return orderOf(container, keys.slice(0, depth));
  return container.find((item) => itemKeys.some((keyOf) => keyOf(item) === key));
}

function withChange(container: Json, change: Change, depth: number): Json {
  const key = change.path[depth] ?? "";
  const child = childOf(container, change.path, depth);
  const next = depth === change.path.length - 1 ? change.after : withChange(child ?? {}, change, depth + 1);
  if (!Array.isArray(container)) return withoutUndefined({ ...(container as JsonObject), [key]: next }) as JsonObject;
  if (key === ORDER && Array.isArray(child)) return sortedBy(container, child, Array.isArray(next) ? next : []);
  const at = child === undefined ? (change.index ?? container.length) : container.indexOf(child);
  return container.toSpliced(at, child === undefined ? 0 : 1, ...(next === undefined ? [] : [next]));
}

export function valueAt(document: GraphDocument, path: readonly string[]): Json | undefined {
  return path.reduce<Json | undefined>(
    (value, _key, depth) => childOf(value, path, depth),
    document as unknown as Json,
  );
}

function hasPlaceFor(document: GraphDocument, path: readonly string[]): boolean {
  const parent = valueAt(document, path.slice(0, -1));
  return typeof parent === "object" && parent !== null;
}

/** Sets a field, whatever it holds. Gives nothing if what it belonged to is gone. */
export function forceChange(document: GraphDocument, change: Change): GraphDocument | undefined {
  if (!hasPlaceFor(document, change.path)) return undefined;
  if (equal(valueAt(document, change.path), change.after)) return document;
  const changed = withChange(document as unknown as Json, change, 0) as unknown as GraphDocument;
  return changed.cases?.length === 0 ? withoutUndefined({ ...changed, cases: undefined }) : changed;
}
