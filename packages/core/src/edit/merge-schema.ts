// Two people's edits of a step's table of fields. A field merges as one thing, with whether it is required.

import type { Json, JsonObject } from "../common/json.ts";
import { isObject, mapValues, own, withoutUndefined } from "../common/json.ts";
import type { MergeRules } from "../common/merge-fields.ts";
import { schemaMap, stringList } from "../schema/walk.ts";
import { sortedBy } from "./changes.ts";

/** No keyword of a schema, and no field of a table, has this name. */
const FIELD = "\0field";

function mapParts(schema: JsonObject, change: (part: Json, key: string) => Json): JsonObject {
  const parts = ["schema", "items"].flatMap((key) =>
    schema[key] === undefined ? [] : [[key, change(schema[key], key)]],
  );
  return { ...schema, ...Object.fromEntries(parts) };
}

/** Moves each name in `required` to its field. */
export function foldRequired(output: Json): Json {
  if (!isObject(output)) return output;
  const { properties, required } = output;
  const folded = mapParts(output, foldRequired);
  if (!isObject(properties)) return folded;
  const names = stringList(required);
  return {
    ...folded,
    properties: mapValues(properties, (field, name) => ({
      [FIELD]: foldRequired(field),
      required: names.includes(name),
    })),
    required: names.filter((name) => !Object.hasOwn(properties, name)),
  };
}

/** Writes each `required` as `written` has it, so that a merge neither reorders nor adds one. */
export function unfoldRequired(folded: Json, written: Json | undefined): Json {
  if (!isObject(folded)) return folded;
  const like = isObject(written) ? written : {};
  const output = mapParts(folded, (part, key) => unfoldRequired(part, like[key]));
  if (!isObject(folded.properties)) return output;
  const fields = folded.properties as Record<string, JsonObject>;
  const names = [...Object.keys(fields).filter((name) => fields[name]?.required), ...stringList(folded.required)];
  const required = sortedBy(names, names, stringList(like.required));
  const likeFields = schemaMap(like, "properties");
  return withoutUndefined({
    ...output,
    properties: mapValues(fields, (field, name) => unfoldRequired(field[FIELD] ?? {}, own(likeFields, name))),
    required: required.length > 0 || like.required || !like.properties ? required : undefined,
  }) as JsonObject;
}

function holdsFields(schema: Json | undefined): boolean {
  return isObject(schema) && (isObject(schema.properties) || holdsFields(schema.items));
}

/** For folded outputs. A schema's keywords belong to its type, so only a group of fields is merged inside. */
export const FIELD_RULES: MergeRules = {
  isWhole: (_path, mine = {}, theirs = {}) =>
    FIELD in mine || FIELD in theirs
      ? !(holdsFields(mine[FIELD]) && holdsFields(theirs[FIELD]))
      : typeof (mine.type ?? theirs.type) === "string" && mine.type !== theirs.type,
  hasRenames: (path) => path.at(-1) === "properties",
};
