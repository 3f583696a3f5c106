import { firstCodeBlock } from "../common/code-block.ts";
import type { Json } from "../common/json.ts";
import { isObject, nestsTooDeep, own } from "../common/json.ts";
import { quoteList, truncate } from "../common/names.ts";
import { repeatedKeyProblem, tryParseJson } from "../common/parse-json.ts";
import type { FieldPath } from "./chip.ts";
import type { Part } from "./content.ts";
import { filesOf, textOf, valueOfParts } from "./content.ts";

const MOST_NAMED = 30;

/** The object or list that a text spells, bare or in a code fence that is all of it. Otherwise the text. */
function spelledBy(text: string): Json {
  const block = /^\s*```/.test(text) ? firstCodeBlock(text) : undefined;
  const json = block && text.slice(block.after).trim() === "" ? text.slice(block.start, block.end) : text;
  const value = /^\s*[[{]/.test(json) ? tryParseJson(json.trim()) : undefined;
  return value === undefined || nestsTooDeep(value) || repeatedKeyProblem(json) ? text : value;
}

/** Each item of a list may read the same long text. */
const spelledData = new WeakMap<object, Json>();

const spelledFields = new WeakMap<object, Map<unknown, Json>>();

function spelledWithin(holder: object, key: unknown, text: string): Json {
  const known = spelledFields.get(holder) ?? new Map<unknown, Json>();
  if (!known.has(key)) spelledFields.set(holder, known.set(key, spelledBy(text)));
  return known.get(key) as Json;
}

/** An output as data. Text that is JSON is read, and several files are a list. */
export function dataOfParts(parts: readonly Part[]): Json | undefined {
  const [first] = parts;
  for (const part of parts) if (part.type === "text" && part.value !== undefined) return part.value;
  if (parts.length > 1 && textOf(parts).trim() === "") return filesOf(parts);
  if (!first || (parts.length === 1 && first.type !== "text")) return valueOfParts(parts);
  const key = parts.length > 1 ? parts : first;
  if (!spelledData.has(key)) spelledData.set(key, spelledBy(textOf(parts)));
  return spelledData.get(key);
}

/** What kind of thing a value is, with nothing of its content. */
export function kindOfValue(value: Json | undefined): string {
  if (value === undefined || value === null) return "nothing";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "boolean") return "yes or no";
  return isObject(value) ? "an object" : typeof value === "string" ? "text" : "a number";
}

export function describeFields(value: Json): string {
  if (!isObject(value)) return `It is ${kindOfValue(value)}${typeof value === "string" ? " that is not JSON" : ""}.`;
  const keys = Object.keys(value);
  const named = quoteList(keys.slice(0, MOST_NAMED).map((key) => truncate(key, 60)));
  return keys.length === 0 ? "It has no fields." : `Its fields are: ${named}${keys.length > MOST_NAMED ? ", …" : "."}`;
}

/** A field's value, or else how many of its keys were found, and the value that they led to. */
export function pickField(data: Json, field: FieldPath): { value: Json } | { found: number; parent: Json } {
  let value = data;
  let holder: object | undefined;
  for (const [found, key] of field.entries()) {
    const parent: Json = holder && typeof value === "string" ? spelledWithin(holder, field[found - 1], value) : value;
    const child = Array.isArray(parent)
      ? typeof key === "number"
        ? parent[key]
        : undefined
      : isObject(parent)
        ? own(parent, String(key))
        : undefined;
    if (child === undefined) return { found, parent };
    [holder, value] = [parent as object, child];
  }
  return { value };
}
