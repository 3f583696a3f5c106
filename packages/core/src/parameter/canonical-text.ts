import type { Json } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { isFileRef } from "./file-value.ts";

/** JSON in which the order of keys makes no difference, except below the keys in `orderedKeys`. */
export function canonicalText(value: unknown, orderedKeys: readonly string[] = []): string {
  const sorted = (item: Json, isOrdered: boolean): Json => {
    if (Array.isArray(item)) return item.map((child) => sorted(child, isOrdered));
    if (!isObject(item)) return item;
    const entries = Object.entries(item);
    if (!isOrdered || isFileRef(item)) entries.sort(([one], [other]) => (one < other ? -1 : 1));
    return Object.fromEntries(
      entries.map(([key, child]) => [key, sorted(child, isOrdered || orderedKeys.includes(key))]),
    );
  };
  return JSON.stringify(sorted(value as Json, false));
}
