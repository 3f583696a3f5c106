import type { Json, JsonObject } from "../common/json.ts";
import { filterKeys, isObject, mapValues, own } from "../common/json.ts";
import { isLongNumber } from "../common/long-number.ts";

/** A JSON Schema in the form that `normalizeSchema` gives: draft 2020-12, with every `$ref` into the root's `$defs`. */
export type Schema = JsonObject;

export const SCHEMA_KEYWORDS = [
  "items",
  "additionalProperties",
  "unevaluatedProperties",
  "unevaluatedItems",
  "contains",
  "propertyNames",
  "not",
  "if",
  "then",
  "else",
];
export const SCHEMA_LIST_KEYWORDS = ["allOf", "anyOf", "oneOf", "prefixItems"];
export const SCHEMA_MAP_KEYWORDS = ["properties", "patternProperties", "dependentSchemas", "$defs"];
export const COMBINATORS = ["allOf", "anyOf", "oneOf"] as const;
export const DEFS_PREFIX = "#/$defs/";

/** Maps the schemas directly inside one. It goes by position, so a property named `type` or `items` is safe. */
export function mapSubschemas(schema: Schema, map: (child: Schema, keyword: string) => Json): Schema {
  return mapValues(schema, (value, keyword) => {
    const visit = (child: Json): Json => (isObject(child) ? map(child, keyword) : child);
    if (SCHEMA_KEYWORDS.includes(keyword)) return visit(value);
    if (SCHEMA_LIST_KEYWORDS.includes(keyword) && Array.isArray(value)) return value.map(visit);
    return SCHEMA_MAP_KEYWORDS.includes(keyword) && isObject(value) ? mapValues(value, visit) : value;
  });
}

/** Rewrites every schema in a tree, innermost first. */
export function rewriteSchema(schema: Schema, rewrite: (node: Schema) => Schema): Schema {
  return rewrite(mapSubschemas(schema, (child) => rewriteSchema(child, rewrite)));
}

export function allSchemas(schema: Schema): Schema[] {
  const found = [schema];
  for (const node of found) mapSubschemas(node, (child) => found.push(child));
  return found;
}

export function schemaMap(schema: Schema, keyword: string): Record<string, Schema> {
  const value = schema[keyword];
  return isObject(value) ? (value as Record<string, Schema>) : {};
}

export function schemaList(schema: Schema, keyword: string): Schema[] {
  const value = schema[keyword];
  return Array.isArray(value) ? value.filter(isObject) : [];
}

export function stringList(value: Json | undefined): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

export function omitKeywords(schema: Schema, keywords: readonly string[]): Schema {
  return filterKeys(schema, (keyword) => !keywords.includes(keyword));
}

export function refName(schema: Schema): string | undefined {
  return typeof schema.$ref === "string" ? schema.$ref.slice(DEFS_PREFIX.length) : undefined;
}

/** The names of the definitions that a schema leads to, directly or through others. */
export function reachableDefinitions(from: Schema, root: Schema): Set<string> {
  const refsIn = (schema: Schema): string[] =>
    allSchemas(omitKeywords(schema, ["$defs"])).flatMap((node) => refName(node) ?? []);
  const reached = new Set(refsIn(from));
  for (const name of reached) for (const next of refsIn(own(schemaMap(root, "$defs"), name) ?? {})) reached.add(next);
  return reached;
}

export function pruneDefinitions(root: Schema): Schema {
  const reached = reachableDefinitions(root, root);
  const rest = omitKeywords(root, ["$defs"]);
  return reached.size === 0
    ? rest
    : { ...rest, $defs: filterKeys(schemaMap(root, "$defs"), (name) => reached.has(name)) };
}

/** A schema and every other that may describe the same value, through references and combinators. */
export function alternativesOf(schema: Schema, root: Schema): Schema[] {
  const found = new Set([schema]);
  for (const node of found) {
    const target = own(schemaMap(root, "$defs"), refName(node) ?? "");
    if (target) found.add(target);
    for (const keyword of COMBINATORS) for (const branch of schemaList(node, keyword)) found.add(branch);
  }
  return [...found];
}

/** The JSON types that a schema names anywhere for its own value. Empty when it names none. */
export function typesOf(schema: Schema, root: Schema): Set<string> {
  return new Set(alternativesOf(schema, root).flatMap((node) => stringList(node.type)));
}

export function jsonTypeOf(value: Json): string {
  if (isLongNumber(value)) return "number";
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}
