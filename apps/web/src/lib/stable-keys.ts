import equal from "fast-deep-equal";
import { useState } from "react";

interface Rows {
  ids: string[];
  contents?: unknown[];
}

interface KeyedRows extends Rows {
  keys: number[];
  next: number;
}

/** Matches equal ids first, and then, if as many are left on both sides, the rest in order: those were edited. */
function carryKeys(before: KeyedRows, { ids, contents }: Rows): KeyedRows {
  const free = new Set(before.ids.keys());
  const lastFirst = new Map<string, number[]>();
  for (const [index, id] of [...before.ids.entries()].reverse()) {
    if (!lastFirst.has(id)) lastFirst.set(id, []);
    lastFirst.get(id)?.push(index);
  }
  const matched = ids.map((id) => {
    const index = lastFirst.get(id)?.pop();
    if (index !== undefined) free.delete(index);
    return index;
  });
  const edited = before.ids.length === ids.length ? [...free] : [];
  const renamedTo = (position: number): number | undefined =>
    edited.splice(0, 1).find((index) => equal(before.contents?.[index], contents?.[position]));
  let { next } = before;
  const keys = matched.map((index, position) => before.keys[index ?? renamedTo(position) ?? -1] ?? next++);
  return { ids, contents, keys, next };
}

/**
 * Keys for rows that have no ids of their own. A row keeps its key, and so the caret, while someone else adds, removes or moves
 * the others. With its position as the key, typing would go on in another row. Where `ids` are names, `contents` tell a
 * row that was renamed from one that was put in another's place.
 */
export function useStableKeys(ids: string[], contents?: unknown[]): number[] {
  const [known, setKnown] = useState<KeyedRows>({ ids, contents, keys: [...ids.keys()], next: ids.length });
  if (equal([ids, contents], [known.ids, known.contents])) return known.keys;
  const carried = carryKeys(known, { ids, contents });
  setKnown(carried);
  return carried.keys;
}
