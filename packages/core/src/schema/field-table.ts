// A JSON Schema as a table of fields, for people who do not write schemas.

import equal from "fast-deep-equal";
import type { JsonObject } from "../common/json.ts";
import { isObject, withoutUndefined } from "../common/json.ts";
import type { Schema } from "./walk.ts";
import { rewriteSchema, schemaMap, stringList } from "./walk.ts";

const TYPE_SCHEMAS = {
  text: { type: "string" },
  number: { type: "number" },
  integer: { type: "integer" },
  boolean: { type: "boolean" },
  // A format alone is only a hint, and is not checked.
  date: { type: "string", format: "date", pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" },
  choice: { type: "string" },
  group: { type: "object" },
} satisfies Record<string, Schema>;

export type FieldType = keyof typeof TYPE_SCHEMAS;

export interface FieldRow {
  name: string;
  type: FieldType;
  list: boolean;
  required: boolean;
  description: string;
  choices: string[];
  /** A group's own. */
  fields: FieldRow[];
  /** Its schema was written as this type, and checks less than the table's own would. An edit must not tighten it. */
  looseAs?: "group" | "date";
}

export function blankRow(name: string): FieldRow {
  return { name, type: "text", list: false, required: true, description: "", choices: [], fields: [] };
}

function schemaOfItem({ type, choices, fields, looseAs }: FieldRow): Schema {
  if (type === "group") return schemaOfRows(fields, { isOpen: looseAs === type });
  if (type === looseAs) return { type: "string", format: "date" };
  return { ...TYPE_SCHEMAS[type], ...(type === "choice" && { enum: choices }) };
}

function schemaOfRow(row: FieldRow): Schema {
  const { list, description } = row;
  const one = schemaOfItem(row);
  return { ...(list ? { type: "array", items: one } : one), ...(description && { description }) };
}

export const allowsOtherFields = (schema: Schema | undefined): boolean =>
  schema !== undefined && schema.additionalProperties === undefined;

/** Unless it `isOpen`, it allows no other field, so that a chip for one is found before the run. */
export function schemaOfRows(rows: readonly FieldRow[], { isOpen = false } = {}): Schema {
  return {
    type: "object",
    properties: Object.fromEntries(rows.map((row) => [row.name, schemaOfRow(row)])),
    required: rows.filter(({ required }) => required).map(({ name }) => name),
    ...(!isOpen && { additionalProperties: false }),
  };
}

function typeOf({ type, format, enum: members }: Schema): FieldType {
  if (type === "string") return members ? "choice" : format === "date" ? "date" : "text";
  return type === "object" ? "group" : type === "number" || type === "integer" || type === "boolean" ? type : "text";
}

function readRows(schema: Schema): FieldRow[] {
  return Object.entries(schemaMap(schema, "properties")).map(([name, given]) => {
    const property = isObject(given) ? given : {};
    const one = property.type === "array" ? schemaMap(property, "items") : property;
    const type = typeOf(one);
    const isLoose = type === "group" ? allowsOtherFields(one) : type === "date" && one.pattern === undefined;
    return {
      name,
      type,
      list: property.type === "array",
      required: stringList(schema.required).includes(name),
      description: stringList(property.description)[0] ?? "",
      choices: stringList(one.enum),
      fields: readRows(one),
      ...(isLoose && { looseAs: type as FieldRow["looseAs"] }),
    };
  });
}

/** What an object's schema means, however it orders or leaves out what goes without saying. */
function essence(schema: Schema): JsonObject {
  return rewriteSchema(schema, (node) =>
    node.type === "object"
      ? (withoutUndefined({
          properties: {},
          ...node,
          required: stringList(node.required).toSorted(),
          additionalProperties: node.additionalProperties || undefined,
        }) as Schema)
      : node,
  );
}

/** Nothing if the schema says more than a table can, so that editing the table would lose it. */
export function rowsOfSchema(schema: Schema | undefined): FieldRow[] | undefined {
  const rows = readRows(schema ?? {});
  return !schema || equal(essence(schemaOfRows(rows)), essence(schema)) ? rows : undefined;
}
