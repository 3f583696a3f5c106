import * as z from "zod";
import { LIMITS } from "./limits.ts";
import { isLongNumber } from "./long-number.ts";

export type Json = string | number | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isLongNumber(value);
}

/** Users choose these keys, so `constructor` must not find the prototype's. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function mapValues<T, U>(
  record: Readonly<Record<string, T>>,
  map: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

export function filterKeys<T>(record: Readonly<Record<string, T>>, keep: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keep(key)));
}

export function mapKeys<T>(record: Readonly<Record<string, T>>, map: (key: string) => string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [map(key), value]));
}

export function nestsTooDeep(value: unknown, levelsLeft: number = LIMITS.nesting): boolean {
  if (typeof value !== "object" || value === null || isLongNumber(value)) return false;
  return levelsLeft === 0 || Object.values(value).some((child) => nestsTooDeep(child, levelsLeft - 1));
}

export const TOO_DEEP = `JSON may nest at most ${LIMITS.nesting} levels deep.`;

export const jsonSchema = z
  .custom<Json>((value) => value !== undefined, "A value is needed here.")
  .refine((value) => !nestsTooDeep(value), TOO_DEEP);

export const jsonObjectSchema = z
  .custom<JsonObject>(isObject, "Expected an object.")
  .refine((value) => !nestsTooDeep(value), TOO_DEEP);

export function withoutUndefined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

export function mapStrings(value: Json, map: (text: string) => Json): Json {
  if (typeof value === "string") return map(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
  return isObject(value) ? mapValues(value, (item) => mapStrings(item, map)) : value;
}

/** By code unit, which is the same in every locale. */
export function sortedByKey<T>(entries: Iterable<[string, T]>): [string, T][] {
  return [...entries].sort(([one], [other]) => Number(one > other) - Number(one < other));
}
