import type { Json } from "../common/json.ts";
import { isObject, sortedByKey } from "../common/json.ts";
import { isFileRef } from "./file-value.ts";

/** JSON in which the order of keys makes no difference, except below the keys in `orderedKeys`. */
export function canonicalText(value: unknown, orderedKeys: readonly string[] = []): string {
  const sorted = (item: Json, isOrdered: boolean): Json => {
    if (Array.isArray(item)) return item.map((child) => sorted(child, isOrdered));
    if (!isObject(item)) return item;
    const entries = isOrdered && !isFileRef(item) ? Object.entries(item) : sortedByKey<Json>(Object.entries(item));
    return Object.fromEntries(
      entries.map(([key, child]) => [key, sorted(child, isOrdered || orderedKeys.includes(key))]),
    );
  };
  return JSON.stringify(sorted(value as Json, false));
}
