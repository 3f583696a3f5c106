import type { Json } from "./json.ts";
import { isObject, own } from "./json.ts";

/** In a pointer, it stands for every item of a list. */
export const EVERY_ITEM = "*";

/** The keys of a JSON Pointer, such as `/filter/owner`. */
export function pointerKeys(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function pointerOf(keys: readonly string[]): string {
  return keys.map((key) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

/** What stands at these keys, once for each item on the way. `undefined` marks a place that is left out. */
export function valuesAt(value: Json | undefined, [key, ...below]: readonly string[]): (Json | undefined)[] {
  if (key === undefined) return [value];
  if (key === EVERY_ITEM && Array.isArray(value)) return value.flatMap((item) => valuesAt(item, below));
  return valuesAt(isObject(value) ? own(value, key) : undefined, below);
}

/** Puts `filling` at these keys wherever nothing stands, and makes the objects on the way. It makes no list. */
export function fillAt(value: Json | undefined, keys: readonly string[], filling: Json): Json | undefined {
  const [key, ...below] = keys;
  if (key === undefined) return value === undefined ? filling : value;
  if (Array.isArray(value))
    return key === EVERY_ITEM ? value.map((item) => fillAt(item, below, filling) ?? item) : value;
  const holder = value ?? {};
  if (!isObject(holder) || (key === EVERY_ITEM && holder !== value)) return value;
  const filled = fillAt(own(holder, key), below, filling);
  return filled === undefined ? value : { ...holder, [key]: filled };
}
