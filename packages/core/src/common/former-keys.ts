import equal from "fast-deep-equal";
import type { JsonObject } from "./json.ts";

/** The keys that `other` lacks, by the last shared key before them. */
function gapsOf(object: JsonObject, other: JsonObject): Map<string | undefined, string[]> {
  let gap: string[] = [];
  const gaps = new Map<string | undefined, string[]>([[undefined, gap]]);
  for (const key of Object.keys(object)) {
    if (Object.hasOwn(other, key)) {
      gap = [];
      gaps.set(key, gap);
    } else gap.push(key);
  }
  return gaps;
}

/** Beyond so many new keys in a row, their places say nothing. It also bounds the comparisons. */
const MOST_RENAMED = 50;

/** The keys by their values. A value that several have gives none. */
function byUniqueValue(object: JsonObject, keys: string[]): Map<string, string | undefined> {
  const found = new Map<string, string | undefined>();
  for (const key of keys) {
    const value = JSON.stringify(object[key]);
    found.set(value, found.has(value) ? undefined : key);
  }
  return found;
}

/**
 * For each new key of `after`, the key of `before` whose place it took. Of several there, one with the same value comes first.
 * A key that took no place is known by its value, if no other new or removed key has that.
 */
export function formerKeys(before: JsonObject, after: JsonObject): Map<string, string> {
  const former = new Map<string, string>();
  const removedAt = gapsOf(before, after);
  const addedAt = gapsOf(after, before);
  for (const [place, added] of addedAt) {
    const removed = added.length > MOST_RENAMED ? [] : (removedAt.get(place) ?? []);
    for (const needsSameValue of [true, false])
      for (const key of added.filter((candidate) => !former.has(candidate))) {
        const index = removed.findIndex((old) => !needsSameValue || equal(before[old], after[key]));
        if (index >= 0) former.set(key, removed.splice(index, 1)[0] as string);
      }
  }
  const unmatched = [...addedAt.values()].flat().filter((key) => !former.has(key));
  const leftOver = byUniqueValue(before, [...removedAt.values()].flat());
  for (const [value, key] of byUniqueValue(after, unmatched)) {
    const old = leftOver.get(value);
    if (key !== undefined && old !== undefined) former.set(key, old);
  }
  return former;
}
