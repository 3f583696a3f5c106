import { SlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { filterKeys, isObject, own } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { stringifyJson } from "../common/long-number.ts";
import { mergeSchemas } from "../schema/example.ts";
import { requiredNames, SAME_OBJECT_KEYWORDS, topLevelProperties } from "../schema/top-level.ts";
import type { Schema } from "../schema/walk.ts";
import {
  jsonTypeOf,
  mapSubschemas,
  omitKeywords,
  pruneDefinitions,
  refName,
  rewriteSchema,
  schemaList,
  schemaMap,
  stringList,
} from "../schema/walk.ts";

const ROOT_ONLY_REFUSED = [...SAME_OBJECT_KEYWORDS, "enum", "const"];

function describeBranches(schema: Schema): string | undefined {
  const groups = [...schemaList(schema, "oneOf"), ...schemaList(schema, "anyOf")].map((branch) =>
    [...requiredNames(branch)].join(" and "),
  );
  return groups.length > 1 && groups.every(Boolean) ? `Give ${[...new Set(groups)].join(", or ")}.` : undefined;
}

export function appendDescription(schema: Schema, text: string | undefined): Schema {
  return text
    ? { ...schema, description: [...stringList(schema.description), text].filter(Boolean).join(" ") }
    : schema;
}

/** What every provider takes without strict mode: one flat object at the root, and arrays that state their items. */
export function portableSchema(schema: Schema, warn: (warning: string) => void): Schema {
  let root: Schema = { type: "object", properties: {}, ...schema };
  if (ROOT_ONLY_REFUSED.some((keyword) => keyword in root)) {
    const required = requiredNames(root);
    for (const keyword of ["anyOf", "oneOf"]) {
      const [first, ...others] = schemaList(root, keyword).map(requiredNames);
      for (const name of first ?? []) if (others.every((names) => names.has(name))) required.add(name);
    }
    const flat = {
      ...omitKeywords(root, ROOT_ONLY_REFUSED),
      properties: Object.fromEntries(topLevelProperties(root)),
      required: [...required],
    };
    root = pruneDefinitions(appendDescription(flat, describeBranches(root)));
    warn("The combinators at its root were flattened into one object. Calls are still checked against the original.");
  }
  root.properties = Object.fromEntries(topLevelProperties(root));
  return rewriteSchema(root, (node) => {
    if (!stringList(node.type).includes("array") || isObject(node.items)) return node;
    const length = schemaList(node, "prefixItems").length;
    return {
      ...node,
      items: {},
      ...(node.items === false ? { maxItems: Math.min(length, Number(node.maxItems ?? length)) } : {}),
    };
  });
}

const SILENTLY_DROPPED = ["title", "$comment", "deprecated", "readOnly", "writeOnly", "propertyOrdering"];

/** Keeps the keywords that a provider takes. Other constraints go into the description, and the gate enforces them. */
export function keepKeywords(node: Schema, isKept: (keyword: string, value: Json) => boolean): Schema {
  const moved = Object.entries(node).filter(
    ([keyword, value]) =>
      !isKept(keyword, value) &&
      !SILENTLY_DROPPED.includes(keyword) &&
      !keyword.startsWith("x-") &&
      value !== null &&
      !JSON.stringify(value).includes('"$ref"'),
  );
  const note = moved.map(([keyword, value]) => `${keyword}: ${stringifyJson(value)}`).join(", ");
  return appendDescription(
    filterKeys(node, (keyword) => isKept(keyword, node[keyword] ?? null)),
    note && `(${note})`,
  );
}

const MOST_MERGES = 2000;

/** Leaves `anyOf` as the only combinator, and nothing but a description beside it or beside a reference. */
export function unionsOnly(root: Schema): Schema {
  let merges = 0;
  const simplify = (given: Schema): Schema => {
    if (++merges > MOST_MERGES * 100)
      throw new SlotworkError("invalid", "Its combinators multiply beyond what a provider takes.");
    let node = given;
    for (let round = 0; "allOf" in node; round++) {
      if (round > LIMITS.nesting) throw new SlotworkError("invalid", "Its references loop without end.");
      const members = schemaList(node, "allOf");
      const rest = omitKeywords(node, ["allOf"]);
      const inlined = members.map((member) =>
        members.length > 1 || rest.properties
          ? { ...own(schemaMap(root, "$defs"), refName(member) ?? ""), ...omitKeywords(member, ["$ref"]) }
          : member,
      );
      node = inlined.reduce(mergeSchemas, rest);
    }
    const notes = filterKeys(node, (keyword) => ["description", "default", "examples", "$defs"].includes(keyword));
    if (node.$ref)
      return Object.keys(notes).length > 0 ? { anyOf: [{ $ref: node.$ref }], ...notes } : { $ref: node.$ref };
    const branches = "anyOf" in node ? schemaList(node, "anyOf") : schemaList(node, "oneOf");
    if (branches.length === 0) return mapSubschemas(node, simplify);
    const shared = omitKeywords(node, ["anyOf", "oneOf", "title", ...Object.keys(notes)]);
    return mapSubschemas(
      { anyOf: branches.map((branch) => (branch.$ref ? branch : mergeSchemas(branch, shared))), ...notes },
      simplify,
    );
  };
  return simplify(root);
}

/** Gives a type to a schema whose other keywords imply one. */
export function withImpliedType(node: Schema): Schema {
  if (node.type !== undefined || node.anyOf || node.$ref) return node;
  const members = node.const !== undefined ? [node.const] : (node.enum as Json[] | undefined);
  const types = members
    ? [...new Set(members.map(jsonTypeOf))]
    : node.properties
      ? ["object"]
      : node.items
        ? ["array"]
        : [];
  return types.length === 0 ? node : { type: types.length === 1 ? (types[0] ?? types) : types, ...node };
}
