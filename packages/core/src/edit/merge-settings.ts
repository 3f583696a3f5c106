// Two people's edits of one object of settings, or of one part of a case.

import equal from "fast-deep-equal";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import type { MergeRules } from "../common/merge-fields.ts";
import { isField, mergeFields } from "../common/merge-fields.ts";
import { isWholeInLayer } from "../layer/edit-layer.ts";
import type { Change } from "./changes.ts";
import { withinScope } from "./changes.ts";
import { mergeList } from "./merge-list.ts";
import { FIELD_RULES, foldRequired, unfoldRequired } from "./merge-schema.ts";

type Winner = "mine" | "theirs" | undefined;
type Sides<Value> = [base: Value | undefined, mine: Value, theirs: Value];
type Merger<Value = Json | undefined> = (sides: Sides<Value>, winner: Winner) => Json | undefined;

const byFields =
  (rules: MergeRules): Merger =>
  ([base = {}, mine = {}, theirs = {}], winner) => {
    const { merged, clashes } = mergeFields(base, mine, theirs, { ...rules, choose: () => winner });
    return clashes.length === 0 ? merged : undefined;
  };
const flat = byFields({ isWhole: isField });

/** Settings that one side removed are not merged. */
const ifBothKept =
  (merge: Merger<JsonObject>): Merger =>
  ([base, mine, theirs], winner) =>
    isObject(mine) && isObject(theirs) ? merge([isObject(base) ? base : undefined, mine, theirs], winner) : undefined;

const listsOf = (sides: Sides<Json | undefined>): [Json[], Json[], Json[]] =>
  sides.map((list) => (Array.isArray(list) ? list : [])) as [Json[], Json[], Json[]];

const byPlace =
  (merge: Merger): Merger =>
  (sides, winner) => {
    const merged = merge(listsOf(sides).map((list) => Object.fromEntries(list.entries())) as Sides<Json>, winner);
    return merged && Object.values(merged);
  };

const outputFields: Merger<JsonObject> = (sides, winner) => {
  const merged = byFields(FIELD_RULES)(sides.map((side) => side && foldRequired(side)) as Sides<Json>, winner);
  return merged && unfoldRequired(merged, sides[2]);
};

/**
 * Their order decides, so they merge only while each is in its place: it has its old label, or a new one and its old condition.
 * Rules that were added at the end follow, theirs first.
 */
const routeRules: Merger = (sides, winner) => {
  const [base, mine, theirs] = listsOf(sides) as [JsonObject[], JsonObject[], JsonObject[]];
  const isInPlace = ({ route, when }: JsonObject, place: number): boolean =>
    route === base[place]?.route || (equal(when, base[place]?.when) && !base.some((rule) => rule.route === route));
  const old = [base, mine, theirs].map((rules) => rules.slice(0, base.length));
  if (!sides[1] || !sides[2] || !old.every((rules) => rules.length === base.length && rules.every(isInPlace)))
    return undefined;
  const kept = byPlace(byFields({ isWhole: (path) => path.length > 1 }))(old as Sides<Json>, winner);
  if (!kept) return undefined;
  const myNew = mine.slice(base.length).filter((rule) => !theirs.some((other) => equal(rule, other)));
  const merged = [...(kept as JsonObject[]), ...theirs.slice(base.length), ...myNew];
  return new Set(merged.map(({ route }) => route)).size === merged.length ? merged : undefined;
};

const caseItems: Merger = (sides, winner) => {
  const [base, mine, theirs] = listsOf(sides);
  const merged = mergeList(base, mine, theirs);
  // With no item added or removed, an item is known by its place.
  return merged || !winner || base.length !== mine.length || base.length !== theirs.length
    ? merged
    : byPlace(flat)(sides, winner);
};

const builtJson = byFields({ isWhole: () => false, hasRenames: () => true });

/** By the path within a scope. `*` is any key, and a last `**` is any depth. */
const MERGERS: Record<string, Merger> = {
  "metadata layer **": ifBothKept(byFields({ isWhole: isWholeInLayer })),
  "metadata parameters *": ifBothKept(flat),
  "nodes * configuration answer": ifBothKept(flat),
  "nodes * configuration arguments": ifBothKept(flat),
  "nodes * configuration each": ifBothKept(flat),
  "nodes * configuration layer": ifBothKept(byFields({ isWhole: isWholeInLayer })),
  "nodes * configuration output": ifBothKept(outputFields),
  "nodes * configuration repeat": ifBothKept(flat),
  "nodes * configuration rules": routeRules,
  "nodes * configuration value **": ifBothKept(builtJson),
  // A case leaves out a part that is empty, so a missing one merges too.
  "cases * answers": flat,
  "cases * calls": caseItems,
  "cases * expect": caseItems,
  "cases * inputs": flat,
  "cases * tools": flat,
};

function isAt(pattern: string, path: readonly string[]): boolean {
  const keys = pattern.split(" ");
  const isOpen = keys.at(-1) === "**";
  return (isOpen || keys.length === path.length) && keys.every((key, depth) => key[0] === "*" || key === path[depth]);
}

/** Where the two edits clash, `winner`'s holds, or else there is no result. */
export function mergeSettings(
  { path, before, after }: Change,
  theirs: Json | undefined,
  winner?: Winner,
): Json | undefined {
  const { rest } = withinScope(path);
  return Object.entries(MERGERS).find(([pattern]) => isAt(pattern, rest))?.[1]([before, after, theirs], winner);
}
