import type { Json } from "../common/json.ts";
import { filterKeys, isObject, mapValues } from "../common/json.ts";
import { isLongNumber, nearestNumber } from "../common/long-number.ts";
import type { Schema } from "./walk.ts";
import {
  omitKeywords,
  SCHEMA_KEYWORDS,
  SCHEMA_LIST_KEYWORDS,
  SCHEMA_MAP_KEYWORDS,
  schemaMap,
  stringList,
} from "./walk.ts";

const JSON_TYPES = ["string", "number", "integer", "boolean", "object", "array", "null"];

const isCount = (value: Json): boolean => Number.isInteger(value) && (value as number) >= 0;
const isNumber = (value: Json): boolean => typeof value === "number";
const isText = (value: Json): boolean => typeof value === "string";
const isFlag = (value: Json): boolean => typeof value === "boolean";
const isSchema = (value: Json): boolean => isObject(value) || isFlag(value);
const isNames = (value: Json): boolean => Array.isArray(value) && value.every(isText);

const KEYWORD_CHECKS: [keywords: string[], isValid: (value: Json) => boolean][] = [
  [
    ["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties", "minContains", "maxContains"],
    isCount,
  ],
  [["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"], isNumber],
  [["multipleOf"], (value) => typeof value === "number" && value > 0],
  [["title", "description", "format", "pattern", "$ref", "$comment"], isText],
  [["uniqueItems", "deprecated", "readOnly", "writeOnly"], isFlag],
  [["required"], isNames],
  [["dependentRequired"], (value) => isObject(value) && Object.values(value).every(isNames)],
  [["examples"], Array.isArray],
  [["enum"], (value) => Array.isArray(value) && value.length > 0],
  [
    ["type"],
    (value) => [value].flat().length > 0 && [value].flat().every((type) => JSON_TYPES.includes(type as string)),
  ],
  [SCHEMA_KEYWORDS, isSchema],
  [SCHEMA_LIST_KEYWORDS, (value) => Array.isArray(value) && value.length > 0 && value.every(isSchema)],
  [SCHEMA_MAP_KEYWORDS, isObject],
];
const CHECK_BY_KEYWORD = new Map(
  KEYWORD_CHECKS.flatMap(([keywords, isValid]) => keywords.map((keyword) => [keyword, isValid] as const)),
);

// Identifiers would change what a reference means once definitions have moved.
const DROPPED = [
  "$schema",
  "$id",
  "id",
  "$anchor",
  "$dynamicAnchor",
  "$recursiveAnchor",
  "$vocabulary",
  "$async",
  "$defs",
  "definitions",
  "nullable",
  "additionalItems",
  "dependencies",
];

function translateOlderDrafts(schema: Schema, repaired: (what: string) => void): Schema {
  const node = omitKeywords(schema, DROPPED);
  // Schemas that were written for Gemini spell their types in capitals.
  if (typeof schema.type === "string" && schema.type !== schema.type.trim().toLowerCase()) {
    node.type = schema.type.trim().toLowerCase();
    repaired('a "type" was put in lower case');
  }
  if (Array.isArray(schema.items)) {
    if (schema.items.length > 0) node.prefixItems = schema.items;
    if (schema.additionalItems === undefined) delete node.items;
    else node.items = schema.additionalItems;
  }
  for (const [exclusive, inclusive] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (typeof schema[exclusive] !== "boolean") continue;
    const bound = schema[inclusive];
    delete node[exclusive];
    if (schema[exclusive] && bound !== undefined) {
      node[exclusive] = bound;
      delete node[inclusive];
    }
    repaired(`a boolean "${exclusive}" was rewritten as a number`);
  }
  for (const [name, dependency] of Object.entries(schemaMap(schema, "dependencies"))) {
    const keyword = Array.isArray(dependency) ? "dependentRequired" : "dependentSchemas";
    node[keyword] = { ...schemaMap(node, keyword), [name]: dependency };
  }
  if (schema.nullable === true && schema.type !== undefined)
    node.type = [...new Set([...stringList(node.type), "null"])];
  return node;
}

/** One schema, not its children, as valid draft 2020-12 with the same meaning. What cannot be understood is dropped. */
export function modernize(schema: Schema, repaired: (what: string) => void): Schema {
  // A bound, such as the largest 64-bit integer, is no value that anyone is sent, so the nearest number does for it.
  const translated = mapValues(translateOlderDrafts(schema, repaired), (value, keyword) =>
    isLongNumber(value) && CHECK_BY_KEYWORD.has(keyword) ? nearestNumber(value) : value,
  );
  const node = filterKeys(translated, (keyword) => {
    const valid = CHECK_BY_KEYWORD.get(keyword)?.(translated[keyword] ?? null) ?? true;
    if (!valid) repaired(`an invalid "${keyword}" was dropped`);
    return valid;
  });
  for (const keyword of ["enum", "required", "type"]) {
    const members = node[keyword];
    if (!Array.isArray(members)) continue;
    const distinct = [...new Map(members.map((member) => [JSON.stringify(member), member])).values()];
    if (distinct.length < members.length) repaired(`a repeated "${keyword}" value was dropped`);
    node[keyword] = distinct;
  }
  // Later passes then meet only objects where a property or a branch is expected.
  const asObject = (child: Json): Schema => {
    if (!isSchema(child)) repaired("a property whose schema is not an object now accepts anything");
    return isObject(child) ? child : child === false ? { not: {} } : {};
  };
  for (const keyword of SCHEMA_MAP_KEYWORDS)
    if (keyword in node) node[keyword] = mapValues(schemaMap(node, keyword), asObject);
  for (const keyword of SCHEMA_LIST_KEYWORDS)
    if (keyword in node) node[keyword] = (node[keyword] as Json[]).map(asObject);
  return node;
}
