import type { Json } from "../common/json.ts";
import { mapValues, own } from "../common/json.ts";
import { isJsonNumber } from "../common/long-number.ts";
import type { Schema } from "../schema/walk.ts";
import {
  mapSubschemas,
  omitKeywords,
  pruneDefinitions,
  reachableDefinitions,
  rewriteSchema,
  schemaMap,
  stringList,
} from "../schema/walk.ts";
import { keepKeywords, unionsOnly, withImpliedType } from "./portable.ts";
import { isRecursive } from "./strict.ts";

const KEYWORDS = [
  "$defs",
  "$ref",
  "type",
  "format",
  "title",
  "description",
  "items",
  "prefixItems",
  "minItems",
  "maxItems",
  "minimum",
  "maximum",
  "anyOf",
  "properties",
  "additionalProperties",
  "required",
];

function isKept(keyword: string, value: Json): boolean {
  if (keyword === "enum")
    return (value as Json[]).every((member) => typeof member === "string" || isJsonNumber(member));
  return KEYWORDS.includes(keyword);
}

/** Gemini follows a cycle only through a property that may be left out. */
function loosenCycles(root: Schema, warn: (warning: string) => void): Schema {
  if (!isRecursive(root)) return root;
  const $defs = mapValues(schemaMap(root, "$defs"), (definition, name) =>
    rewriteSchema(definition, (node) => {
      const required = stringList(node.required);
      const kept = required.filter(
        (property) => !reachableDefinitions(own(schemaMap(node, "properties"), property) ?? {}, root).has(name),
      );
      if (kept.length === required.length) return node;
      warn("A recursive property is declared as optional. Calls are still checked against the original.");
      return { ...node, required: kept };
    }),
  );
  return { ...root, $defs };
}

/** The subset of JSON Schema that Gemini documents, for `parametersJsonSchema`. */
export function geminiSchema(schema: Schema, warn: (warning: string) => void): Schema {
  const visit = (given: Schema): Schema => {
    const node = given.const === undefined ? given : { ...omitKeywords(given, ["const"]), enum: [given.const] };
    return mapSubschemas(keepKeywords(withImpliedType(node), isKept), visit);
  };
  return loosenCycles(pruneDefinitions(visit(unionsOnly(schema))), warn);
}
