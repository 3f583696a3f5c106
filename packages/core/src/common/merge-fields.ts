import equal from "fast-deep-equal";
import { formerKeys } from "./former-keys.ts";
import type { Json, JsonObject } from "./json.ts";
import { isObject } from "./json.ts";

/** A field that two people changed, each in their own way. */
export interface FieldClash {
  path: string[];
  mine?: Json;
  theirs?: Json;
}

export interface MergeRules {
  /** Whether the object at this path makes sense only whole, as a file does. A list does, unless it `isSet`. */
  isWhole: (path: readonly string[], mine?: JsonObject, theirs?: JsonObject, base?: JsonObject) => boolean;
  /** Whether the list at this path is a set of names, to which both can add and from which both can remove. */
  isSet?: (path: readonly string[]) => boolean;
  /** Whether people name the keys of the object at this path. A field then clashes together with its name. */
  hasRenames?: (path: readonly string[]) => boolean;
  /** Settles a clash. */
  choose?: (path: readonly string[]) => "mine" | "theirs" | undefined;
}

export interface MergedFields<T> {
  /** Both sides' changes. Where they clash, it has mine. */
  merged: T;
  /** What `merged` builds on: theirs, but the old base where they clash, so that the next merge finds the clash again. */
  base: T;
  clashes: FieldClash[];
}

type Value = Json | undefined;
type Entry = [name: string, value: Json];

function mergeSets(...sides: [base: Value, mine: Value, theirs: Value]): Json[] {
  const [base, mine, theirs] = sides.map((side) => new Set([side ?? []].flat())) as [Set<Json>, Set<Json>, Set<Json>];
  return [...new Set([...theirs, ...mine])].filter((name) => !base.has(name) || (mine.has(name) && theirs.has(name)));
}

/** A side's fields as `[name, value]`, each under the name that it has in `base`. */
function entriesByOldName(base: JsonObject, side: JsonObject, hasRenames = false): Map<string, Entry> {
  const oldNames = hasRenames ? formerKeys(base, side) : undefined;
  return new Map(Object.entries(side).map((entry) => [oldNames?.get(entry[0]) ?? entry[0], entry]));
}

function mergeEntries(
  path: string[],
  sides: (Entry | undefined)[],
  rules: MergeRules,
): MergedFields<Entry | undefined> {
  const [base, mine, theirs] = sides;
  const name = path.at(-1) as string;
  if (sides.some((entry) => entry && entry[0] !== name))
    return mergeAt(path, base, mine, theirs, rules) as MergedFields<Entry | undefined>;
  const field = mergeAt(path, base?.[1], mine?.[1], theirs?.[1], rules);
  const named = (value: Value): Entry | undefined => (value === undefined ? undefined : [name, value]);
  return { merged: named(field.merged), base: named(field.base), clashes: field.clashes };
}

function mergeAt(path: string[], base: Value, mine: Value, theirs: Value, rules: MergeRules): MergedFields<Value> {
  if (equal(base, theirs) || equal(mine, theirs)) return { merged: mine, base: theirs, clashes: [] };
  if (equal(base, mine)) return { merged: theirs, base: theirs, clashes: [] };
  if (rules.isSet?.(path)) return { merged: mergeSets(base, mine, theirs), base: theirs, clashes: [] };
  const [old = {}, ours = {}, other = {}] = [base, mine, theirs];
  const clash = (): MergedFields<Value> => {
    const choice = rules.choose?.(path);
    if (choice) return { merged: choice === "mine" ? mine : theirs, base: theirs, clashes: [] };
    return { merged: mine, base, clashes: [{ path, mine, theirs }] };
  };
  if (!isObject(old) || !isObject(ours) || !isObject(other) || rules.isWhole(path, ours, other, old)) return clash();
  // One field of a thing that the other removed means nothing by itself: a fixed value would come back as a mere default.
  const isRemoved = mine === undefined || theirs === undefined;
  if (isRemoved && mergeAt(path, old, ours, other, { ...rules, choose: undefined }).clashes.length > 0) return clash();
  const sides = [old, ours, other].map((side) => entriesByOldName(old, side, rules.hasRenames?.(path)));
  const fields = [...new Set(sides.toReversed().flatMap((entries) => [...entries.keys()]))].map((key) =>
    mergeEntries(
      [...path, key],
      sides.map((entries) => entries.get(key)),
      rules,
    ),
  );
  const names = fields.flatMap(({ merged }) => merged?.[0] ?? []);
  if (new Set(names).size < names.length) return clash();
  const objectOf = (side: "merged" | "base"): Value => {
    const entries = fields.map((field) => field[side]).filter((entry) => entry !== undefined);
    return entries.length === 0 && isRemoved ? undefined : Object.fromEntries(entries);
  };
  return { merged: objectOf("merged"), base: objectOf("base"), clashes: fields.flatMap(({ clashes }) => clashes) };
}

/** Merges two people's edits of one record, field by field. */
export function mergeFields<T>(base: T, mine: T, theirs: T, rules: MergeRules): MergedFields<T> {
  return mergeAt([], base as Value, mine as Value, theirs as Value, rules) as MergedFields<T>;
}

/** Merges as `mergeFields` does, when `saves` of mine on `base` have had no reply and may be part of `theirs`. */
export function mergeAfterSaves<T>(
  { base, saves, mine }: { base: T; saves: readonly T[]; mine: T },
  theirs: T,
  rules: MergeRules,
): MergedFields<T> {
  const merge = (...sides: [T, T, T]): T => mergeFields(...sides, { ...rules, choose: () => "theirs" }).merged;
  // What is found stored of a save is no one else's, so my later edits build on it.
  const withStored = saves.reduce((known, saved) => merge(merge(saved, known, theirs), theirs, known), base);
  // A field that I have put back is an edit of the save. It clashes with any third value, such as the server's spelling of mine.
  const withPutBack = saves.reduce((known, saved) => merge(mine, saved, known), withStored);
  return mergeFields(withPutBack, mine, theirs, rules);
}

/** For a flat record: each of its fields is whole. */
export const isField: MergeRules["isWhole"] = (path) => path.length > 0;
