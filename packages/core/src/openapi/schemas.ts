// OpenAPI's dialects of JSON Schema, brought into the one form that a tool's signature has.

import type { Json, JsonObject } from "../common/json.ts";
import { filterKeys, isObject } from "../common/json.ts";
import { uniqueName } from "../common/names.ts";
import { modernize } from "../schema/modernize.ts";
import type { Schema } from "../schema/walk.ts";
import {
  COMBINATORS,
  DEFS_PREFIX,
  mapSubschemas,
  omitKeywords,
  schemaList,
  schemaMap,
  stringList,
} from "../schema/walk.ts";
import { referredTo, resolved } from "./document.ts";

/** What a file is given as. A graph's file parameter has this shape too. */
export const FILE_SCHEMA: Schema = {
  type: "object",
  description: "A file.",
  properties: {
    name: { type: "string" },
    mediaType: { type: "string" },
    data: { type: "string", description: "Its bytes, in base64." },
  },
  required: ["name", "mediaType"],
};

/** A result's schema is followed this far, nearest first. Some APIs lead from any result to most of their schemas. */
const RESULT_DEFINITION_CHARACTERS = 12_000;

const MOST_COPIED_LEVELS = 3;

const NOT_JSON_SCHEMA = ["xml", "discriminator", "externalDocs", "example", "readOnly", "writeOnly"];

/** A condition would turn a definition that is left out into a demand. APIs seldom keep to the formats that they state, and clients check them. */
const NOT_OF_A_RESULT = ["not", "if", "then", "else", "examples", "format", "pattern", "minLength", "maxLength"];

type Direction = "request" | "response";

export function isFileSchema({ type, format, contentEncoding, contentMediaType }: Schema): boolean {
  if (type === "file" || format === "binary" || contentEncoding === "binary") return true;
  return typeof contentMediaType === "string" && !contentEncoding && !/json|^text\//.test(contentMediaType);
}

/** A schema and all that it is made of, by references and by these combinators. */
function partsOf(document: JsonObject, start: Schema, combinators: readonly string[]): Schema[] {
  const parts = new Set([start]);
  for (const part of parts) {
    const target = typeof part.$ref === "string" ? referredTo(document, part.$ref) : undefined;
    for (const next of [target, ...combinators.flatMap((keyword) => schemaList(part, keyword))].filter(isObject))
      parts.add(next);
  }
  return [...parts];
}

/** Every property that a value of this schema may be declared to have. */
export function declaredProperties(document: JsonObject, schema: Json | undefined): Record<string, Schema> {
  const parts = partsOf(document, isObject(schema) ? schema : {}, COMBINATORS);
  return Object.fromEntries(parts.flatMap((part) => Object.entries(schemaMap(part, "properties"))));
}

/** The properties that do not travel in this direction. */
function absentNames(document: JsonObject, schema: Schema, direction: Direction): string[] {
  const mark = direction === "request" ? "readOnly" : "writeOnly";
  return partsOf(document, schema, ["allOf"])
    .flatMap((part) => Object.entries(schemaMap(part, "properties")))
    .filter(
      ([, property]) =>
        isObject(property) && partsOf(document, property, ["allOf"]).some((part) => part[mark] === true),
    )
    .map(([name]) => name);
}

function inPlainDialect(schema: Schema, direction: Direction, repairs: Set<string>): Schema {
  const isNullable = schema.nullable === true || schema["x-nullable"] === true;
  const node = filterKeys(
    modernize({ ...schema, nullable: isNullable }, (what) => what.includes("dropped") && repairs.add(what)),
    (keyword) => !NOT_JSON_SCHEMA.includes(keyword) && !keyword.startsWith("x-"),
  );
  if (direction === "request" && schema.example !== undefined) node.examples ??= [schema.example];
  // A discriminator picks among branches that may overlap. So may a result's, once far definitions are left out.
  if (node.oneOf && !node.anyOf && (schema.discriminator || direction === "response")) {
    node.anyOf = node.oneOf;
    delete node.oneOf;
  }
  return direction === "response" ? omitKeywords(node, NOT_OF_A_RESULT) : node;
}

/** A schema of the document that stands by itself: all that it refers to is in its `$defs`. What had to be dropped is added to `repairs`. */
export function standalone(
  document: JsonObject,
  root: Schema,
  direction: Direction,
  repairs = new Set<string>(),
): Schema {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const nameOf = (ref: string): string => {
    const wanted = (ref.split("/").at(-1) ?? "").replace(/[^\w.-]|^__proto__$/g, "_") || "Shape";
    const name = names.get(ref) ?? uniqueName(wanted, (candidate) => taken.has(candidate));
    names.set(ref, name);
    taken.add(name);
    return name;
  };
  const convert = (original: Schema, absentAbove: string[] = [], depth = 0): Schema => {
    // One part of an `allOf` may require what another marks. Its definition is shared, so it is copied in and changed there.
    if (typeof original.$ref === "string" && absentAbove.length > 0 && depth < MOST_COPIED_LEVELS) {
      const demanded = partsOf(document, original, ["allOf"]).flatMap((part) => stringList(part.required));
      const marked = absentNames(document, original, direction);
      if (demanded.some((name) => absentAbove.includes(name) && !marked.includes(name)))
        return convert(resolved(document, original), absentAbove, depth + 1);
    }
    const absent = [...absentAbove, ...absentNames(document, original, direction)];
    const plain = inPlainDialect(original, direction, repairs);
    if (plain.properties)
      plain.properties = filterKeys(schemaMap(plain, "properties"), (name) => !absent.includes(name));
    if (plain.required) plain.required = stringList(plain.required).filter((name) => !absent.includes(name));
    const node = mapSubschemas(plain, (child, keyword) => convert(child, keyword === "allOf" ? absent : [], depth));
    if (typeof node.$ref === "string") node.$ref = DEFS_PREFIX + nameOf(node.$ref);
    // Without a type beside it, `nullable` is how documents say that a reference may be null.
    return original.nullable === true && !original.type && (node.$ref || node.allOf || node.anyOf || node.oneOf)
      ? { anyOf: [node, { type: "null" }] }
      : node;
  };
  const schema = convert(root);
  const definitions: JsonObject = {};
  let room = direction === "response" ? RESULT_DEFINITION_CHARACTERS : Infinity;
  for (const [ref, name] of names) {
    const target = referredTo(document, ref);
    definitions[name] = room > 0 && isObject(target) ? convert(target) : {};
    room -= JSON.stringify(definitions[name]).length;
  }
  return names.size > 0 ? { ...schema, $defs: definitions } : schema;
}

/** A multipart body's schema, with each binary field as a file. */
export function withFileFields(document: JsonObject, body: Schema, depth = 0): Schema {
  const asFile = (property: Schema): Schema => {
    const node = resolved(document, property);
    if (isFileSchema(node)) return { ...FILE_SCHEMA, ...filterKeys(node, (key) => key === "description") };
    return isObject(node.items) && isFileSchema(resolved(document, node.items))
      ? { ...node, items: FILE_SCHEMA }
      : property;
  };
  return mapSubschemas(resolved(document, body), (child, keyword) => {
    if (keyword === "properties") return asFile(child);
    return /Of$/.test(keyword) && depth < MOST_COPIED_LEVELS ? withFileFields(document, child, depth + 1) : child;
  });
}
