import equal from "fast-deep-equal";
import type { Json, JsonObject } from "./json.ts";
import { isObject, own } from "./json.ts";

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

function mergeSets(...sides: [base: Value, mine: Value, theirs: Value]): Json[] {
  const [base, mine, theirs] = sides.map((side) => new Set([side ?? []].flat())) as [Set<Json>, Set<Json>, Set<Json>];
  return [...new Set([...theirs, ...mine])].filter((name) => !base.has(name) || (mine.has(name) && theirs.has(name)));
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
  const fields = [...new Set([other, ours, old].flatMap(Object.keys))].map(
    (key) => [key, mergeAt([...path, key], own(old, key), own(ours, key), own(other, key), rules)] as const,
  );
  const objectOf = (side: "merged" | "base"): Value => {
    const entries = fields.flatMap(([key, field]) => (field[side] === undefined ? [] : [[key, field[side]]]));
    return entries.length === 0 && isRemoved ? undefined : Object.fromEntries(entries);
  };
  return { merged: objectOf("merged"), base: objectOf("base"), clashes: fields.flatMap(([, { clashes }]) => clashes) };
}

/** Merges two people's edits of one record, field by field. */
export function mergeFields<T>(base: T, mine: T, theirs: T, rules: MergeRules): MergedFields<T> {
  return mergeAt([], base as Value, mine as Value, theirs as Value, rules) as MergedFields<T>;
}

/** For a flat record: each of its fields is whole. */
export const isField: MergeRules["isWhole"] = (path) => path.length > 0;
