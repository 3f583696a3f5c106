import type { Json, JsonObject } from "../common/json.ts";
import { filterKeys, isObject, mapKeys, mapValues } from "../common/json.ts";
import { mapBranches, topLevelProperties, topLevelSchemas } from "./top-level.ts";
import type { Schema } from "./walk.ts";
import {
  omitKeywords,
  SCHEMA_KEYWORDS,
  SCHEMA_LIST_KEYWORDS,
  SCHEMA_MAP_KEYWORDS,
  schemaList,
  schemaMap,
  stringList,
} from "./walk.ts";

const LITERAL_KEYWORDS = ["default", "const", "enum", "example", "examples"];

/** What may stay beside the parameters. Any other keyword, such as `discriminator` or `x-order`, could name a hidden one. */
const KEPT_KEYWORDS = new Set([
  ...SCHEMA_LIST_KEYWORDS,
  ...SCHEMA_MAP_KEYWORDS,
  ...SCHEMA_KEYWORDS.filter((keyword) => keyword !== "propertyNames"),
  ...["$ref", "type", "title", "description", "required", "dependentRequired", "maxProperties", "propertyOrdering"],
  ...["minItems", "maxItems", "uniqueItems"],
  ...LITERAL_KEYWORDS,
]);

/** An example or a default can hold, at any depth, what a rule hides. */
export function keptKeywords(schema: Schema, withLiterals: boolean): Schema {
  return filterKeys(
    schema,
    (keyword) => KEPT_KEYWORDS.has(keyword) && (withLiterals || !LITERAL_KEYWORDS.includes(keyword)),
  );
}

function mentions(schema: Json | undefined, hidden: ReadonlySet<string>): boolean {
  if (!isObject(schema)) return false;
  return topLevelSchemas(schema).some((node) =>
    [
      ...Object.keys(schemaMap(node, "properties")),
      ...Object.keys(schemaMap(node, "dependentSchemas")),
      ...Object.entries(schemaMap(node, "dependentRequired")).flat(2),
      ...stringList(node.required),
    ].some((name) => hidden.has(name as string)),
  );
}

/** What a dropped condition declared stays declared; only the condition goes. */
function declaredIn(branch: Json | undefined): Schema[] {
  return isObject(branch) ? [{ properties: Object.fromEntries(topLevelProperties(branch)) }] : [];
}

function dropConditionsOn(schema: Schema, hidden: ReadonlySet<string>): Schema {
  let node = mentions(schema.not, hidden) ? omitKeywords(schema, ["not"]) : { ...schema };
  const kept: Schema[] = [];
  if (mentions(node.if, hidden)) {
    kept.push(...declaredIn(node.then), ...declaredIn(node.else));
    node = omitKeywords(node, ["if", "then", "else"]);
  }
  for (const [name, dependent] of Object.entries(schemaMap(node, "dependentSchemas")))
    if (hidden.has(name)) kept.push(...declaredIn(dependent));
  const extra: Schema[] = kept.length > 0 ? [{ anyOf: [...kept, {}] }] : [];
  // Without the hidden property two branches may both match, which `oneOf` would refuse.
  if (schemaList(node, "oneOf").some((branch) => mentions(branch, hidden))) {
    const branches = schemaList(node, "oneOf");
    node = omitKeywords(node, ["oneOf"]);
    if ("anyOf" in node) extra.push({ anyOf: branches });
    else node.anyOf = branches;
  }
  return extra.length > 0 ? { ...node, allOf: [...schemaList(node, "allOf"), ...extra] } : node;
}

/** Applies one change of names to every place where a schema for the arguments object names a parameter. */
function mapNames(schema: Schema, keep: (name: string) => boolean, rename: (name: string) => string): Schema {
  const names = (list: Json): Json => stringList(list).filter(keep).map(rename);
  const keys = (value: Json): Json => (isObject(value) ? mapKeys(filterKeys(value, keep), rename) : value);
  return mapValues(schema, (value, keyword) => {
    if (["properties", "dependentSchemas", "default", "const", "example"].includes(keyword)) return keys(value);
    if (keyword === "required" || keyword === "propertyOrdering") return names(value);
    if (keyword === "dependentRequired") return mapValues(keys(value) as JsonObject, names);
    return (keyword === "examples" || keyword === "enum") && Array.isArray(value) ? value.map(keys) : value;
  });
}

/**
 * A schema for the arguments that remain. It accepts every call that the hidden values could complete;
 * the gate checks the completed call against the whole schema. Of those in `emptied` only the names stay.
 */
export function removeProperties(root: Schema, hidden: ReadonlySet<string>, emptied: ReadonlySet<string>): Schema {
  if (hidden.size + emptied.size === 0) return root;
  const changed = new Set([...hidden, ...emptied]);
  const remove = (schema: Schema): Schema => {
    const kept = keptKeywords(dropConditionsOn(schema, changed), emptied.size === 0);
    const properties = mapValues(schemaMap(kept, "properties"), (child, name) => (emptied.has(name) ? {} : child));
    const node = "properties" in kept ? { ...kept, properties } : kept;
    return mapBranches(
      mapNames(
        node,
        (name) => !hidden.has(name),
        (name) => name,
      ),
      remove,
    );
  };
  return remove(root);
}

export function renameProperties(root: Schema, renames: ReadonlyMap<string, string>): Schema {
  if (renames.size === 0) return root;
  const rename = (schema: Schema): Schema =>
    mapBranches(
      mapNames(
        omitKeywords(schema, ["propertyNames"]),
        () => true,
        (name) => renames.get(name) ?? name,
      ),
      rename,
    );
  return rename(root);
}
