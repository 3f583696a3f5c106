import { formatIssue } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { pointerKeys } from "../common/pointer.ts";
import type { Field } from "../parameter/metadata.ts";
import { findField } from "../parameter/metadata.ts";
import { valueProblem } from "../parameter/values.ts";
import type { ValueKind } from "../schema/shape.ts";
import { inlineRefs } from "../schema/top-level.ts";
import { schemaIssues } from "../schema/validate.ts";
import type { Schema } from "../schema/walk.ts";
import { pruneDefinitions, schemaMap, stringList, typesOf } from "../schema/walk.ts";
import type { Place } from "./places.ts";
import { findPlace, topLevelPlaces } from "./places.ts";
import type { Signature } from "./signature.ts";

const propertyCache = new WeakMap<Signature, Map<string, Schema>>();

export function propertiesOf(signature: Signature): Map<string, Schema> {
  const properties =
    propertyCache.get(signature) ?? new Map([...topLevelPlaces(signature)].map(([name, { schema }]) => [name, schema]));
  propertyCache.set(signature, properties);
  return properties;
}

/** A former name finds it too. */
export function graphField(signature: Signature, name: string): Field | undefined {
  return findField(signature.fields ?? [], name);
}

/** What a parameter that may have been renamed is called now. */
export function currentName(signature: Signature, name: string): string {
  return graphField(signature, name.normalize("NFC"))?.name ?? name;
}

/** The parameter that a rule means by a name, a former name or a pointer. */
export function ruledPlace(signature: Signature, name: string): Place | undefined {
  const [key = name, ...below] = name.startsWith("/") ? pointerKeys(name) : [];
  const renamed = below.length === 0 ? currentName(signature, key).normalize("NFC") : name;
  return findPlace(signature, name) ?? findPlace(signature, renamed);
}

/** Why a value does not fit one parameter, before any layer narrows it. */
export function argumentProblem(signature: Signature, name: string, value: Json): string | undefined {
  const field = graphField(signature, name);
  if (field) return valueProblem(field, value);
  const schema = { ...findPlace(signature, name)?.schema, $defs: schemaMap(signature.schema, "$defs") };
  const [issue] = schemaIssues(pruneDefinitions(schema), value);
  return issue && formatIssue(issue);
}

/** How to ask a person for one argument of any tool. */
export function argumentField(signature: Signature, name: string): Field {
  const known = graphField(signature, name);
  if (known) return known;
  const place = findPlace(signature, name);
  const schema = inlineRefs(place?.schema ?? {}, signature.schema);
  const [type, otherType] = [...typesOf(schema, signature.schema)].filter((candidate) => candidate !== "null");
  const [description] = stringList(schema.description);
  const base = {
    name,
    title: stringList(schema.title)[0] ?? name,
    description,
    sample: (schema.examples as Json[] | undefined)?.[0],
    required: place?.required ?? false,
  };
  if (otherType) return { ...base, type: "json" };
  if (type === "string" && schema.format === "date" && !schema.enum) return { ...base, type: "date" };
  if (type === "string")
    return schema.enum ? { ...base, type: "choice", choices: stringList(schema.enum) } : { ...base, type: "text" };
  if (type === "number" || type === "integer") {
    return {
      ...base,
      type: "number",
      integer: type === "integer",
      minimum: schema.minimum as number | undefined,
      maximum: schema.maximum as number | undefined,
    };
  }
  return { ...base, type: type === "boolean" ? "boolean" : "json" };
}

const KINDS: Partial<Record<Field["type"], ValueKind>> = { number: "number", date: "date", boolean: "boolean" };

/** What a condition can take for granted of a parameter's value. */
export function kindOfField(field: Field): ValueKind {
  return field.list ? "list" : (KINDS[field.type] ?? "unknown");
}

export function argumentKind(signature: Signature, name: string): ValueKind {
  return kindOfField(argumentField(signature, ruledPlace(signature, name)?.name ?? name));
}

/** The parameters that were renamed to a name that did not lead to them before. Whatever uses that name meant something else. */
export function newlyNamed(before: Signature, after: Signature): Field[] {
  return (after.fields ?? []).filter(({ name, formerNames = [] }) => {
    const earlier = before.fields?.find((field) => formerNames.includes(field.name));
    return earlier && graphField(before, name) !== earlier;
  });
}
