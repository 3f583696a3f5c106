// A shape is what is known of a value before it exists: which fields it has, and of which types.

import { isSlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject, mapValues, own } from "../common/json.ts";
import { isDate } from "../parameter/read-date.ts";
import type { FieldPath } from "../template/chip.ts";
import { normalizeSchema } from "./normalize.ts";
import type { Schema } from "./walk.ts";
import { alternativesOf, COMBINATORS, jsonTypeOf, schemaList, schemaMap, stringList, typesOf } from "./walk.ts";

export interface Shape {
  schema: Schema;
  /** The schema that holds the definitions which this one refers to. */
  root: Schema;
}

export const UNKNOWN_SHAPE: Shape = { schema: {}, root: {} };

const shapes = new WeakMap<Schema, Shape>();

export function shapeOfSchema(given: Schema | undefined): Shape {
  if (!given) return UNKNOWN_SHAPE;
  if (!shapes.has(given)) {
    try {
      const { schema } = normalizeSchema(given);
      shapes.set(given, { schema, root: schema });
    } catch (error) {
      if (!isSlotworkError(error)) throw error;
      shapes.set(given, UNKNOWN_SHAPE);
    }
  }
  return shapes.get(given) as Shape;
}

export function schemaOfShape({ schema, root }: Shape): Schema {
  return root.$defs ? { ...schema, $defs: root.$defs } : schema;
}

const DEEPEST_SEEN = 6;
const ITEMS_SEEN = 20;

function schemaOfValue(value: Json, depth: number): Schema {
  if (depth > DEEPEST_SEEN || value === null) return {};
  if (isDate(value)) return { type: "string", format: "date" };
  if (isObject(value))
    return { type: "object", properties: mapValues(value, (child) => schemaOfValue(child, depth + 1)) };
  if (!Array.isArray(value)) return { type: jsonTypeOf(value) };
  const [first = null] = value;
  const sample = isObject(first) ? Object.assign({}, ...value.slice(0, ITEMS_SEEN).filter(isObject)) : first;
  return { type: "array", items: schemaOfValue(sample, depth + 1) };
}

/** The shape of a value that was seen once. */
export function shapeOfValue(value: Json): Shape {
  return { schema: schemaOfValue(value, 0), root: {} };
}

export type ValueKind = "text" | "number" | "boolean" | "date" | "list" | "object" | "unknown";

const KINDS: Record<string, ValueKind> = {
  string: "text",
  number: "number",
  integer: "number",
  boolean: "boolean",
  array: "list",
  object: "object",
};

export function kindOfShape({ schema, root }: Shape): ValueKind {
  const [kind, other] = new Set([...typesOf(schema, root)].flatMap((type) => own(KINDS, type) ?? []));
  if (!kind || other) return "unknown";
  const isDated = alternativesOf(schema, root).some(({ format }) => format === "date" || format === "date-time");
  return kind === "text" && isDated ? "date" : kind;
}

/** The names of the fields that it lists. */
export function fieldNamesOf({ schema, root }: Shape): string[] {
  return [...new Set(alternativesOf(schema, root).flatMap((node) => Object.keys(schemaMap(node, "properties"))))];
}

/** What a shape says of one key or position. `unlisted` is for an object that lists others, and may have this one too. */
export type Presence = "required" | "optional" | "unlisted" | "unknown" | "ruled out";

function presenceOfKey(nodes: Schema[], key: string): Presence {
  if (nodes.some((node) => own(schemaMap(node, "properties"), key))) {
    const listing = nodes.filter((node) => node.properties || node.required);
    const isRequired = (node: Schema): boolean => stringList(node.required).includes(key);
    const hasChoice = nodes.some(({ anyOf, oneOf }) => anyOf || oneOf);
    return (hasChoice ? listing.every(isRequired) : listing.some(isRequired)) ? "required" : "optional";
  }
  const objects = nodes.filter((node) => node.properties || stringList(node.type).includes("object"));
  if (objects.length > 0 && objects.every((node) => node.additionalProperties === false && !node.patternProperties))
    return "ruled out";
  return objects.some((node) => node.properties && !isObject(node.additionalProperties)) ? "unlisted" : "unknown";
}

function childOf({ schema, root }: Shape, key: string | number): { shape: Shape; presence: Presence } {
  const nodes = alternativesOf(schema, root);
  const isPosition = typeof key === "number";
  const [only, ...others] = nodes.flatMap((node) => {
    const child = isPosition
      ? (schemaList(node, "prefixItems")[key] ?? node.items)
      : (own(schemaMap(node, "properties"), key) ?? node.additionalProperties);
    return isObject(child) ? [child] : [];
  });
  const shape = { root, schema: only && others.length > 0 ? { anyOf: [only, ...others] } : (only ?? {}) };
  const types = typesOf(schema, root);
  const mayBeAnything = nodes.some((node) => !["type", "$ref", ...COMBINATORS].some((keyword) => keyword in node));
  if (types.size > 0 && !mayBeAnything && !types.has(isPosition ? "array" : "object"))
    return { shape, presence: "ruled out" };
  return { shape, presence: isPosition ? "unknown" : presenceOfKey(nodes, key) };
}

/** The shape of a field, with what is said of each key on the way to it and the shape that the key is taken from. */
export function followField(
  start: Shape,
  field: FieldPath,
): { shape: Shape; keys: { presence: Presence; parent: Shape }[] } {
  let shape = start;
  const keys = field.map((key) => {
    const parent = shape;
    const child = childOf(parent, key);
    shape = child.shape;
    return { presence: child.presence, parent };
  });
  return { shape, keys };
}
