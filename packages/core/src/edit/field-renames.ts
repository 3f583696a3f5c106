// The tables of fields that steps give, and which field is which in another version of one.

import equal from "fast-deep-equal";
import { formerKeys } from "../common/former-keys.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, mapKeys, own } from "../common/json.ts";
import type { GraphDocument } from "../graph/document.ts";
import { findScope, scopeIds, scopeOf, stepsById } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { stringList } from "../schema/walk.ts";
import type { FieldPath } from "../template/chip.ts";
import type { FieldPlace } from "./fields.ts";
import { renameFieldInChips } from "./fields.ts";
import type { Namespace, Renames, Sides } from "./namespace.ts";
import { mapSteps } from "./steps.ts";

type Table = { field: FieldPath; fields: JsonObject };

function tablesInSchema(schema: Json | undefined, field: FieldPath): Table[] {
  if (!isObject(schema)) return [];
  const { properties: fields, items } = schema;
  if (!isObject(fields)) return tablesInSchema(items, [...field, 0]);
  return [
    { field, fields },
    ...Object.entries(fields).flatMap(([name, part]) => tablesInSchema(part, [...field, name])),
  ];
}

const schemaOf = (step: Step): JsonObject | undefined =>
  step.type === "generate" && step.configuration.output?.type === "json" ? step.configuration.output.schema : undefined;

function tablesOf(step: Step): Table[] {
  if (step.type === "generate") return tablesInSchema(schemaOf(step), []);
  const built = step.type === "compose" && step.configuration.value;
  return built && isObject(built) ? [{ field: [], fields: built }] : [];
}

/** Every table of the document, the outer ones first. */
export function fieldTables(document: GraphDocument): (FieldPlace & Table)[] {
  return scopeIds(document).flatMap((scopeId) =>
    scopeOf(document, scopeId).nodes.flatMap((step) =>
      tablesOf(step).map((table) => ({ scopeId, stepId: step.id, ...table })),
    ),
  );
}

function renameInSchema(schema: JsonObject, [key, ...below]: FieldPath, rename: (name: string) => string): JsonObject {
  if (typeof key === "number") return { ...schema, items: renameInSchema(schema.items as JsonObject, below, rename) };
  const fields = schema.properties as JsonObject;
  if (key !== undefined)
    return { ...schema, properties: { ...fields, [key]: renameInSchema(fields[key] as JsonObject, below, rename) } };
  const required = schema.required && { required: stringList(schema.required).map(rename) };
  return { ...schema, properties: mapKeys(fields, rename), ...(required || {}) };
}

function renameInStep(step: Step, field: FieldPath, rename: (name: string) => string): Step {
  if (step.type === "compose")
    return {
      ...step,
      configuration: { ...step.configuration, value: mapKeys(step.configuration.value as JsonObject, rename) },
    };
  if (step.type !== "generate") return step;
  const schema = renameInSchema(schemaOf(step) ?? {}, field, rename);
  return { ...step, configuration: { ...step.configuration, output: { type: "json", schema } } };
}

/** A rename leaves a field's place and what it holds. Among fields that hold the same, the name is all that tells them apart. */
function renamesOf(before: JsonObject, after: JsonObject): Renames {
  const [oldNames, former] = [Object.keys(before), formerKeys(before, after)];
  const isAsItWas = (name: string): boolean => equal(own(before, name), own(after, name));
  return new Map(
    Object.keys(after).flatMap((name, place) => {
      const from = [former.get(name), oldNames[place]].find(
        (old) => old !== undefined && !isAsItWas(name) && !isAsItWas(old) && equal(before[old], after[name]),
      );
      return from === undefined ? [] : [[from, name] as const];
    }),
  );
}

/** Only for a table in which one name has come to mean two fields. Any other rename merges, or clashes, as a setting does. */
export function tangledFields(table: FieldPlace, sides: Sides): Namespace | undefined {
  const { scopeId, stepId, field } = table;
  const fieldsIn = (document: GraphDocument): JsonObject | undefined => {
    const step = findScope(document, scopeId) && stepsById(document, scopeId).get(stepId);
    return step && tablesOf(step).find((other) => equal(other.field, field))?.fields;
  };
  const [base, mine, theirs] = [sides.base, sides.mine, sides.theirs].map(fieldsIn);
  if (!base || !mine || !theirs) return undefined;
  const [myOrigins, theirOrigins] = [formerKeys(base, mine), formerKeys(base, theirs)];
  const isOneThing = (name: string): boolean => myOrigins.get(name) === theirOrigins.get(name);
  const reusesName = (side: JsonObject): boolean =>
    [...renamesOf(base, side)].some(([from, to]) => Object.hasOwn(side, from) || Object.hasOwn(base, to));
  const isShared = (name: string): boolean => Object.hasOwn(theirs, name) && !isOneThing(name);
  if (!reusesName(mine) && !reusesName(theirs) && !Object.keys(mine).some(isShared)) return undefined;
  return {
    noun: "field",
    namesIn: (document) => Object.keys(fieldsIn(document) ?? {}),
    renames: (before, after) => renamesOf(fieldsIn(before) ?? {}, fieldsIn(after) ?? {}),
    isOneThing,
    move: (document, from, to) =>
      mapSteps(renameFieldInChips(document, { scopeId, stepId, field: [...field, from] }, to), scopeId, (step) =>
        step.id === stepId ? renameInStep(step, field, (name) => (name === from ? to : name)) : step,
      ),
  };
}
