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

/** Beyond so many new keys in a row, an object was replaced and not renamed. It also bounds the comparisons. */
const MOST_RENAMED = 50;

/** For each new key of `after`, the key of `before` whose place it took. Of several there, one with the same value comes first. */
export function formerKeys(before: JsonObject, after: JsonObject): Map<string, string> {
  const former = new Map<string, string>();
  const removedAt = gapsOf(before, after);
  for (const [place, added] of gapsOf(after, before)) {
    const removed = added.length > MOST_RENAMED ? [] : (removedAt.get(place) ?? []);
    for (const needsSameValue of [true, false])
      for (const key of added.filter((candidate) => !former.has(candidate))) {
        const index = removed.findIndex((old) => !needsSameValue || equal(before[old], after[key]));
        if (index >= 0) former.set(key, removed.splice(index, 1)[0] as string);
      }
  }
  return former;
}
