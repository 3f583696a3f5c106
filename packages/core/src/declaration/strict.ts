import type { Json } from "../common/json.ts";
import { isObject, mapValues, own } from "../common/json.ts";
import { isCheckablePattern } from "../common/patterns.ts";
import type { Schema } from "../schema/walk.ts";
import {
  allSchemas,
  mapSubschemas,
  omitKeywords,
  pruneDefinitions,
  reachableDefinitions,
  refName,
  schemaList,
  schemaMap,
  stringList,
} from "../schema/walk.ts";
import { keepKeywords, unionsOnly, withImpliedType } from "./portable.ts";

/** Thrown where a schema cannot be said in a provider's strict mode. The tool then goes out non-strict. */
export class NotStrict extends Error {}

const FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];
const SHAPE_KEYWORDS = [
  "type",
  "description",
  "properties",
  "required",
  "additionalProperties",
  "items",
  "enum",
  "const",
  "anyOf",
  "$ref",
  "$defs",
];
const OPENAI_BOUNDS = [
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
  "minItems",
  "maxItems",
];

/** Closes an object. One that is free-form cannot be closed: it could then only be empty. */
function closeShape(given: Schema, isRoot: boolean): Schema {
  const node = withImpliedType(given);
  const types = stringList(node.type);
  if (types.length === 0 && !node.anyOf && !node.$ref) throw new NotStrict("it takes a value of any type");
  if (node.prefixItems) throw new NotStrict("it takes a tuple");
  if (types.includes("array") && !isObject(node.items)) throw new NotStrict("it takes a list of anything");
  if (
    [node.const ?? [], ...((node.enum as Json[] | undefined) ?? [])].some(
      (member, index) => typeof member === "object" && member !== null && (index > 0 || node.const !== undefined),
    )
  ) {
    throw new NotStrict("it chooses among objects or lists");
  }
  if (!types.includes("object")) return omitKeywords(node, ["properties", "required", "additionalProperties"]);
  const properties = schemaMap(node, "properties");
  const extra = node.additionalProperties;
  const isMap = node.patternProperties || (isObject(extra) && Object.keys(extra).length > 0);
  const onlyExtras = Object.keys(properties).length === 0 && (isRoot ? Boolean(extra) : extra !== false);
  const undeclared = stringList(node.required).some((name) => !Object.hasOwn(properties, name));
  if (isMap || onlyExtras || undeclared) throw new NotStrict("it takes a free-form object");
  return { ...node, properties, additionalProperties: false };
}

function restrict(
  root: Schema,
  isKept: (keyword: string, value: Json) => boolean,
  finish: (node: Schema) => Schema,
): Schema {
  const visit = (node: Schema, isRoot: boolean): Schema =>
    finish(mapSubschemas(keepKeywords(closeShape(node, isRoot), isKept), (child) => visit(child, false)));
  return pruneDefinitions(visit(unionsOnly(root), true));
}

function nullable(schema: Schema): Schema {
  if (stringList(schema.type).includes("null") && !schema.enum) return schema;
  if (schema.anyOf)
    return schemaList(schema, "anyOf").some(({ type }) => type === "null")
      ? schema
      : { ...schema, anyOf: [...schemaList(schema, "anyOf"), { type: "null" }] };
  if (schema.$ref || schema.const !== undefined) return { anyOf: [schema, { type: "null" }] };
  const members = Array.isArray(schema.enum) ? { enum: [...new Set([...schema.enum, null])] } : undefined;
  return { ...schema, type: [...new Set([...stringList(schema.type), "null"])], ...members };
}

function depthOf(root: Schema): number {
  const known = new Map<string, number>();
  const measure = (node: Schema): number => {
    const name = refName(node);
    if (name !== undefined) {
      if (!known.has(name)) {
        known.set(name, 0);
        known.set(name, measure(own(schemaMap(root, "$defs"), name) ?? {}));
      }
      return known.get(name) ?? 0;
    }
    const below = [
      ...Object.values(schemaMap(node, "properties")),
      ...schemaList(node, "anyOf"),
      ...(isObject(node.items) ? [node.items] : []),
    ];
    return (
      (node.properties || node.items ? 1 : 0) + below.reduce((deepest, child) => Math.max(deepest, measure(child)), 0)
    );
  };
  return measure(root);
}

function refuseOpenAiExcess(root: Schema): void {
  const nodes = allSchemas(root);
  const names = nodes.flatMap((node) => Object.keys(schemaMap(node, "properties")));
  const enums = nodes.map((node) => (node.enum as Json[] | undefined) ?? []);
  const characters = (values: Json[]): number => values.reduce<number>((sum, value) => sum + String(value).length, 0);
  if (names.length > 5000) throw new NotStrict("it has over 5,000 properties");
  if (enums.flat().length > 1000) throw new NotStrict("it has over 1,000 enum values");
  if (depthOf(root) > 10) throw new NotStrict("it nests over 10 levels deep");
  const total = characters([
    ...names,
    ...Object.keys(schemaMap(root, "$defs")),
    ...enums.flat(),
    ...nodes.map((node) => node.const ?? ""),
  ]);
  if (total > 120_000 || enums.some((members) => members.length > 250 && characters(members) > 15_000))
    throw new NotStrict("its names and enum values are too long");
}

/** OpenAI requires every property, so an optional one becomes nullable. `readModelCall` is the way back. */
export function openAiStrict(schema: Schema): Schema {
  const strict = restrict(
    schema,
    (keyword, value) =>
      SHAPE_KEYWORDS.includes(keyword) ||
      OPENAI_BOUNDS.includes(keyword) ||
      (keyword === "format" && FORMATS.includes(String(value))) ||
      (keyword === "pattern" && isCheckablePattern(String(value))),
    (node) => {
      if (!node.properties) return node;
      const required = stringList(node.required);
      const properties = mapValues(schemaMap(node, "properties"), (property, name) =>
        required.includes(name) ? property : nullable(property),
      );
      return { ...node, properties, required: Object.keys(properties) };
    },
  );
  refuseOpenAiExcess(strict);
  return strict;
}

/** What is left of Anthropic's allowances, which cover all the strict tools of a request. */
export interface StrictBudget {
  tools: number;
  optional: number;
  unions: number;
}

export function anthropicBudget(): StrictBudget {
  return { tools: 20, optional: 24, unions: 16 };
}

export function isRecursive(root: Schema): boolean {
  return Object.entries(schemaMap(root, "$defs")).some(([name, definition]) =>
    reachableDefinitions(definition, root).has(name),
  );
}

export function anthropicStrict(schema: Schema, budget: StrictBudget): Schema {
  const isSimplePattern = (pattern: string): boolean =>
    isCheckablePattern(pattern) && !/\\[bB]|\{\d*,?\d{3,}/.test(pattern);
  const strict = restrict(
    schema,
    (keyword, value) =>
      SHAPE_KEYWORDS.includes(keyword) ||
      keyword === "default" ||
      (keyword === "minItems" && Number(value) <= 1) ||
      (keyword === "format" && [...FORMATS, "uri"].includes(String(value))) ||
      (keyword === "pattern" && isSimplePattern(String(value))),
    (node) => node,
  );
  if (isRecursive(strict)) throw new NotStrict("it is recursive");
  const nodes = allSchemas(strict);
  const optional = nodes.flatMap((node) =>
    Object.keys(schemaMap(node, "properties")).filter((name) => !stringList(node.required).includes(name)),
  ).length;
  const unions = nodes.filter((node) => node.anyOf || Array.isArray(node.type)).length;
  if (budget.tools === 0) throw new NotStrict("a request may have only 20 strict tools");
  if (optional > budget.optional)
    throw new NotStrict("a request's strict tools may have only 24 optional parameters in all");
  if (unions > budget.unions) throw new NotStrict("a request's strict tools may have only 16 union types in all");
  Object.assign(budget, {
    tools: budget.tools - 1,
    optional: budget.optional - optional,
    unions: budget.unions - unions,
  });
  return strict;
}
