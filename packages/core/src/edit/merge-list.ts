import equal from "fast-deep-equal";
import type { Json } from "../common/json.ts";

/** What one side put in place of the base's items from `start` up to `end`. */
interface Splice {
  start: number;
  end: number;
  items: Json[];
}

/** How many items two lists share at their start, and at their end. */
export function sharedEnds(one: readonly Json[], other: readonly Json[]): [head: number, tail: number] {
  const shortest = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shortest && equal(one[head], other[head])) head++;
  while (tail < shortest - head && equal(one.at(-1 - tail), other.at(-1 - tail))) tail++;
  return [head, tail];
}

function spliceOf(base: Json[], side: Json[]): Splice {
  const [head, tail] = sharedEnds(base, side);
  return { start: head, end: base.length - tail, items: side.slice(head, side.length - tail) };
}

/** Two edits of a list whose items have no ids. Gives nothing if they touch the same item. */
export function mergeList(base: Json[], mine: Json[], theirs: Json[]): Json[] | undefined {
  const [first, second] = [spliceOf(base, theirs), spliceOf(base, mine)].sort(
    (one, other) => one.start - other.start || one.end - other.end,
  ) as [Splice, Splice];
  if (first.end > second.start) return undefined;
  return [
    ...base.slice(0, first.start),
    ...first.items,
    ...base.slice(first.end, second.start),
    ...second.items,
    ...base.slice(second.end),
  ];
}
