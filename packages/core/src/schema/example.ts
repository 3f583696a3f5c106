import type { Json } from "../common/json.ts";
import { mapValues, own } from "../common/json.ts";
import type { Schema } from "./walk.ts";
import { COMBINATORS, omitKeywords, refName, schemaList, schemaMap, stringList } from "./walk.ts";

const FORMAT_EXAMPLES: Record<string, string> = {
  "date-time": "2030-01-01T09:00:00Z",
  date: "2030-01-01",
  time: "09:00:00Z",
  email: "name@example.com",
  uri: "https://example.com/",
  uuid: "00000000-0000-4000-8000-000000000000",
};
const DEEPEST = 12;
const MOST_VALUES = 2000;

const numberAt = (schema: Schema, keyword: string): number | undefined =>
  typeof schema[keyword] === "number" ? schema[keyword] : undefined;

function exampleNumber(schema: Schema): number {
  const above = numberAt(schema, "exclusiveMinimum");
  const below = numberAt(schema, "exclusiveMaximum");
  const low = numberAt(schema, "minimum") ?? above ?? -Infinity;
  const high = numberAt(schema, "maximum") ?? below ?? Infinity;
  const unit = numberAt(schema, "multipleOf") ?? 1;
  const fits = (value: number): boolean => value >= low && value <= high && value !== above && value !== below;
  const near = Math.round(Math.min(Math.max(1, low), high) / unit) * unit;
  return [near, near + unit, near - unit].find(fits) ?? (low + high) / 2;
}

/** A value made to fit a schema, as far as its keywords tell. A `pattern` is not solved. */
export function exampleOf(root: Schema, rootName = "value"): Json {
  let made = 0;
  const make = (given: Schema, name: string, depth: number): Json => {
    if (depth > DEEPEST || ++made > MOST_VALUES) return null;
    const target = own(schemaMap(root, "$defs"), refName(given) ?? "");
    const branches = [
      ...(target ? [target] : []),
      ...schemaList(given, "allOf"),
      ...schemaList(given, "anyOf").slice(0, 1),
      ...schemaList(given, "oneOf").slice(0, 1),
    ];
    if (branches.length > 0)
      return make(branches.reduce(mergeSchemas, omitKeywords(given, ["$ref", ...COMBINATORS])), name, depth + 1);

    const stated = [
      given.const,
      (given.enum as Json[] | undefined)?.[0],
      (given.examples as Json[] | undefined)?.[0],
    ].find((value) => value !== undefined);
    if (stated !== undefined) return stated;
    switch (stringList(given.type).find((type) => type !== "null") ?? (given.properties ? "object" : given.type)) {
      case "null":
        return null;
      case "boolean":
        return true;
      case "number":
      case "integer":
        return exampleNumber(given);
      case "array": {
        const prefix = schemaList(given, "prefixItems");
        const length = Math.min(
          Math.max(numberAt(given, "minItems") ?? (depth < 4 ? 1 : 0), prefix.length),
          numberAt(given, "maxItems") ?? 100,
        );
        return Array.from({ length }, (_, index) =>
          make(prefix[index] ?? schemaMap(given, "items"), index > 0 ? `${name} ${index + 1}` : name, depth + 1),
        );
      }
      case "object":
        return Object.fromEntries(
          stringList(given.required).map((key) => [
            key,
            make(own(schemaMap(given, "properties"), key) ?? {}, key, depth + 1),
          ]),
        );
      default: {
        const text = own(FORMAT_EXAMPLES, String(given.format)) ?? `sample ${name}`;
        return text
          .padEnd(Math.min(numberAt(given, "minLength") ?? 0, 10_000), ".")
          .slice(0, numberAt(given, "maxLength"));
      }
    }
  };
  return make(root, rootName, 0);
}

/** Lays one schema over another. Properties and required names add up; elsewhere the first wins. */
export function mergeSchemas(first: Schema, second: Schema): Schema {
  const merged = { ...second, ...first };
  if (first.properties && second.properties) {
    const others = schemaMap(second, "properties");
    merged.properties = {
      ...others,
      ...mapValues(schemaMap(first, "properties"), (schema, name) => mergeSchemas(schema, own(others, name) ?? {})),
    };
  }
  if (first.required && second.required)
    merged.required = [...new Set([...stringList(first.required), ...stringList(second.required)])];
  return merged;
}
