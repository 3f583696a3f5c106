import equal from "fast-deep-equal";
import type { Json } from "../common/json.ts";

/** What one side put in place of the base's items from `start` up to `end`. */
interface Splice {
  start: number;
  end: number;
  items: Json[];
}

function spliceOf(base: Json[], side: Json[]): Splice {
  const shortest = Math.min(base.length, side.length);
  let [head, tail] = [0, 0];
  while (head < shortest && equal(base[head], side[head])) head++;
  while (tail < shortest - head && equal(base.at(-1 - tail), side.at(-1 - tail))) tail++;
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
