// JavaScript rounds a number of more than about 15 digits, such as a 64-bit id. Inside Slotwork such a number is an
// object with one reserved key, which survives JSON.stringify, the database and the SDKs. Wherever JSON text enters,
// `wrapLongNumbers` makes these objects, and wherever it leaves, `unwrapLongNumbers` writes their digits again.

import { compareNumber, isInteger, isNumber, splitNumber } from "lossless-json";

/** U+FDD0 is a noncharacter: Unicode keeps it for a program's own use, so no other program's key starts with it. */
const KEY = "\uFDD0number";
const WRAPPED = new RegExp(`\\{\\s*"${KEY}":\\s*"(-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?)"\\s*\\}`, "g");

export type LongNumber = { [KEY]: string };
export type JsonNumber = number | LongNumber;

export function isLongNumber(value: unknown): value is LongNumber {
  if (typeof value !== "object" || value === null || !(KEY in value)) return false;
  return typeof value[KEY] === "string" && isNumber(value[KEY]) && Object.keys(value).length === 1;
}

export function isJsonNumber(value: unknown): value is JsonNumber {
  return Number.isFinite(value) || isLongNumber(value);
}

/** Takes a number as JSON spells it. */
export function numberOfDigits(digits: string): JsonNumber {
  const nearest = Number(digits);
  const survives = isInteger(digits)
    ? nearest === 0 || String(nearest) === digits
    : Number.isFinite(nearest) && compareNumber(digits, String(nearest)) === 0;
  return survives ? nearest : { [KEY]: digits };
}

export function digitsOf(value: JsonNumber): string {
  return typeof value === "number" ? String(value) : value[KEY];
}

/** Below zero if `one` is the smaller. Every digit counts. */
export function compareNumbers(one: JsonNumber, other: JsonNumber): number {
  if (typeof one === "number" && typeof other === "number") return one - other;
  return compareNumber(digitsOf(one), digitsOf(other));
}

export function isWholeNumber(value: JsonNumber): boolean {
  const { digits, exponent } = splitNumber(digitsOf(value));
  return digits.length <= exponent + 1;
}

export function nearestNumber(value: JsonNumber): number {
  return Math.max(-Number.MAX_VALUE, Math.min(Number(digitsOf(value)), Number.MAX_VALUE));
}

/** For a library that knows only JavaScript's numbers. `onCopy` hears of each list or object that had to be copied. */
export function withNearestNumbers<T>(value: T, onCopy?: (copy: object, original: object) => void): T {
  if (typeof value !== "object" || value === null) return value;
  if (isLongNumber(value)) return nearestNumber(value) as T;
  const children = Object.values(value);
  const rounded = children.map((child) => withNearestNumbers(child, onCopy));
  if (rounded.every((child, index) => child === children[index])) return value;
  const copy = Array.isArray(value)
    ? rounded
    : Object.fromEntries(Object.keys(value).map((key, index) => [key, rounded[index]]));
  onCopy?.(copy, value);
  return copy as T;
}

/** Takes what JSON.stringify wrote. Within a string its quotes are escaped, so no text is taken for a number. */
export function unwrapLongNumbers(json: string): string {
  return json.includes(KEY) ? json.replace(WRAPPED, "$1") : json;
}

/** JSON text for anyone outside, with every digit. */
export function stringifyJson(value: unknown, indent?: number): string {
  return unwrapLongNumbers(JSON.stringify(value, null, indent) ?? "");
}
