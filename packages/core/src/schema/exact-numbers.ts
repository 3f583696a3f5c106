// Ajv knows only JavaScript's numbers, so it is given the nearest ones. One more keyword then looks at every digit.

import type { KeywordDefinition } from "ajv";
import equal from "fast-deep-equal";
import type { Json, JsonObject } from "../common/json.ts";
import { compareNumbers, isLongNumber, isWholeNumber, withNearestNumbers } from "../common/long-number.ts";
import type { Schema } from "./walk.ts";
import { rewriteSchema, stringList } from "./walk.ts";

const KEYWORD = "x-slotwork-exact";
const originals = new WeakMap<object, object>();

export function rounded<T>(value: T): T {
  return withNearestNumbers(value, (copy, original) => originals.set(copy, original));
}

/** A list or an object as it was before `rounded`. */
export function unrounded<T>(value: T): T {
  return (originals.get(value as object) as T | undefined) ?? value;
}

function fitsExactly(schema: Schema, value: Json): boolean {
  const members = schema.const === undefined ? schema.enum : [schema.const];
  if (Array.isArray(members) && !members.some((member) => equal(member, value))) return false;
  if (!isLongNumber(value)) return true;
  const { minimum, maximum } = schema;
  const types = stringList(schema.type);
  return (
    (typeof minimum !== "number" || compareNumbers(value, minimum) >= 0) &&
    (typeof maximum !== "number" || compareNumbers(value, maximum) <= 0) &&
    (!types.includes("integer") || types.includes("number") || isWholeNumber(value))
  );
}

export const EXACT_KEYWORD: KeywordDefinition = {
  keyword: KEYWORD,
  errors: false,
  error: { message: "is not allowed, when all its digits are counted" },
  validate(
    rules: JsonObject,
    data: Json,
    _schema?: object,
    place?: { parentData: object; parentDataProperty: string | number },
  ) {
    if (!place || (typeof data !== "number" && typeof data !== "object")) return true;
    return fitsExactly(unrounded(rules), (unrounded(place.parentData) as JsonObject)[place.parentDataProperty] as Json);
  },
};

/** The schema, with that keyword wherever rounding could let a value through. */
export function withExactChecks(schema: Schema): Schema {
  return rewriteSchema(schema, (node) => {
    const rules = Object.entries(node).filter(([name]) =>
      ["enum", "const", "minimum", "maximum", "type"].includes(name),
    );
    return rules.length > 0 ? { ...node, [KEYWORD]: Object.fromEntries(rules) } : node;
  });
}
