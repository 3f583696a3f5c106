import { isObject } from "../common/json.ts";
import { combine, inlineRefs, requiredNames, topLevelProperties, topLevelSchemas } from "./top-level.ts";
import type { Schema } from "./walk.ts";
import { schemaList, stringList } from "./walk.ts";

/** What a value may hold, through references and combinators. */
export interface Members {
  properties: Map<string, Schema>;
  /** The properties that it must have whenever it is an object. */
  required: Set<string>;
  /** Set if it may be a list. */
  items?: Schema;
}

export function mayBe(schema: Schema, type: string): boolean {
  return schema.type === undefined || stringList(schema.type).includes(type);
}

function requiredOfObject(schema: Schema): Set<string> {
  const required = requiredNames(schema);
  for (const keyword of ["anyOf", "oneOf"]) {
    const [first = [], ...others] = schemaList(schema, keyword)
      .filter((branch) => mayBe(branch, "object"))
      .map(requiredOfObject);
    for (const name of first) if (others.every((names) => names.has(name))) required.add(name);
  }
  return required;
}

const known = new WeakMap<Schema, Members>();

export function membersOf(schema: Schema, root: Schema): Members {
  const cached = known.get(schema);
  if (cached) return cached;
  const inlined = inlineRefs(schema, root);
  const nodes = topLevelSchemas(inlined, ["if", "not"]);
  const items = nodes.flatMap((node) => [...schemaList(node, "prefixItems"), ...[node.items].filter(isObject)]);
  const isList = items.length > 0 || nodes.some((node) => stringList(node.type).includes("array"));
  const members = {
    properties: topLevelProperties(inlined),
    required: requiredOfObject(inlined),
    items: isList ? combine("anyOf", items) : undefined,
  };
  known.set(schema, members);
  return members;
}
