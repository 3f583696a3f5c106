import { useState } from "react";

/** Matches equal ids first, and then, if as many are left on both sides, the rest in order: those were edited. */
function carryKeys(before: { ids: string[]; keys: number[]; next: number }, ids: string[]): typeof before {
  const free = new Set(before.ids.keys());
  const matched = ids.map((id) => {
    const index = [...free].find((candidate) => before.ids[candidate] === id);
    if (index !== undefined) free.delete(index);
    return index;
  });
  const edited = before.ids.length === ids.length ? [...free] : [];
  let { next } = before;
  const keys = matched.map((index) => before.keys[index ?? edited.shift() ?? -1] ?? next++);
  return { ids, keys, next };
}

/**
 * Keys for rows that have no ids of their own. A row keeps its key, and so the caret, while someone else adds, removes or moves
 * the others. With its position as the key, typing would go on in another row.
 */
export function useStableKeys(ids: string[]): number[] {
  const [known, setKnown] = useState({ ids, keys: [...ids.keys()], next: ids.length });
  if (ids.length === known.ids.length && ids.every((id, index) => id === known.ids[index])) return known.keys;
  const carried = carryKeys(known, ids);
  setKnown(carried);
  return carried.keys;
}
