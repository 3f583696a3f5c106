import type { KeyPath } from "../common/errors.ts";
import { truncate } from "../common/names.ts";
import type { RunEvent } from "./events.ts";

/** A value of this many characters is stored apart from its events, once for the whole run. */
export const LARGE_VALUE = 16_384;
const PREVIEW_LENGTH = 2000;

/** Under these keys of an event stands one value, and under the next a value for each name. All else is structure. */
const VALUE_KEYS = new Set(["value", "tools"]);
const VALUES_BY_NAME_KEYS = new Set(["stored", "supplied", "effective", "values", "arguments"]);

type Visit = (value: string | object, path: KeyPath) => void;

/** Visits each text, JSON value and list of declarations in an event. */
export function visitValues(node: unknown, visit: Visit, path: KeyPath = []): void {
  if (typeof node === "string") visit(node, path);
  if (typeof node !== "object" || node === null) return;
  if (VALUE_KEYS.has(path.at(-1) as string) || VALUES_BY_NAME_KEYS.has(path.at(-2) as string)) visit(node, path);
  else for (const [key, child] of Object.entries(node)) visitValues(child, visit, [...path, key]);
}

/** A copy of `node` with another value at `path`. */
export function withValueAt<T>(node: T, [key, ...rest]: KeyPath, value: unknown): T {
  if (key === undefined) return value as T;
  const child = withValueAt((node as Record<string, unknown>)[key], rest, value);
  return (Array.isArray(node) ? node.with(Number(key), child) : { ...node, [key]: child }) as T;
}

export interface LargeValue {
  path: KeyPath;
  json: string;
}

/** Takes an event's large values out. What is left has the beginning of each in its place, for a trace to show. */
export function splitLargeValues(whole: RunEvent): { event: RunEvent; values: LargeValue[] } {
  let event = whole;
  const values: LargeValue[] = [];
  visitValues(whole, (value, path) => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    if (text.length < LARGE_VALUE) return;
    values.push({ path, json: text === value ? JSON.stringify(value) : text });
    const isDeclarations = whole.type === "offer.made" && path.at(-1) === "tools";
    event = withValueAt(event, path, isDeclarations ? [] : truncate(text, PREVIEW_LENGTH));
  });
  return { event, values };
}
