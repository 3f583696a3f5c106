// Models send "5" for 5, a list as a string, and null for what they mean to leave out.

import type { KeyPath } from "../common/errors.ts";
import { formatIssue } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, nestsTooDeep, own } from "../common/json.ts";
import { isJsonNumber, isWholeNumber, stringifyJson } from "../common/long-number.ts";
import { truncate } from "../common/names.ts";
import { repeatedKeyProblem, tryParseJson } from "../common/parse-json.ts";
import { isUnclearNumber } from "../parameter/read-number.ts";
import type { Schema } from "../schema/walk.ts";
import { alternativesOf, jsonTypeOf, refName, schemaList, schemaMap, stringList } from "../schema/walk.ts";

const MOST_READINGS_TOLD = 20;
/** An outsider chooses both the schema and the value. Past these, the rest stays as it was sent, for the gate to judge. */
const MOST_SCHEMAS_TRIED = 300_000;
const MOST_REFERENCES_DEEP = 200;
const ANYTHING: Schema = {};

/** Reads one call's arguments as its schema asks for them. A value of a type that the schema takes is never changed. */
export class ArgumentReader {
  /** What was read as something else, for the trace. */
  readonly readings: string[] = [];
  private tried = 0;
  private readonly alternatives = new Map<Schema, Schema[]>();
  private readonly admitted = new Map<string, Map<Schema, boolean>>();

  /** With `isStrict`, null is the model's only way to leave a property out, so only a schema that names null keeps it. */
  constructor(
    private readonly root: Schema,
    private readonly isStrict: boolean,
  ) {}

  read(value: Json, schemas: Schema[], path: KeyPath = []): Json {
    this.tried += schemas.length;
    if (schemas.length === 0 || this.tried > MOST_SCHEMAS_TRIED) return value;
    if (typeof value === "string") return this.readText(value, schemas, path);
    const nodes = schemas.flatMap((schema) => this.alternativesOf(schema));
    if (isObject(value)) return this.readObject(value, nodes, path);
    if (!Array.isArray(value)) return value;
    const lists = nodes.filter((node) => node.items !== undefined || node.prefixItems !== undefined);
    return value.map((item, index) => {
      if (this.tried > MOST_SCHEMAS_TRIED) return item;
      const schemasOfItem = lists.map((node) => (node.prefixItems as Json[] | undefined)?.[index] ?? node.items);
      return this.read(
        item,
        schemasOfItem.map((schema) => (isObject(schema) ? schema : ANYTHING)),
        [...path, index],
      );
    });
  }

  private readText(text: string, schemas: Schema[], path: KeyPath): Json {
    if (this.takes(schemas, text) || isUnclearNumber(text)) return text;
    const value = tryParseJson(text);
    if (value === undefined || value === null || !this.takes(schemas, value)) return text;
    if (nestsTooDeep(value) || repeatedKeyProblem(text)) return text;
    this.note(
      path,
      `The text ${truncate(JSON.stringify(text), 60)} was read as ${truncate(stringifyJson(value), 60)}.`,
    );
    return this.read(value, schemas, path);
  }

  private readObject(value: JsonObject, nodes: Schema[], path: KeyPath): JsonObject {
    const entries = Object.entries(value).flatMap(([name, item]): [string, Json][] => {
      this.tried += nodes.length;
      if (this.tried > MOST_SCHEMAS_TRIED) return [[name, item]];
      const declared = [...new Set(nodes.map((node) => own(schemaMap(node, "properties"), name)).filter(isObject))];
      if (item === null && declared.length > 0 && !this.keepsNull(declared) && this.tried <= MOST_SCHEMAS_TRIED) {
        if (!this.isStrict) this.note([...path, name], "Null was read as left out.");
        return [];
      }
      const schemas =
        declared.length > 0
          ? declared
          : nodes.map((node) => (node.patternProperties ? ANYTHING : node.additionalProperties)).filter(isObject);
      return [[name, this.read(item, schemas, [...path, name])]];
    });
    return Object.fromEntries(entries);
  }

  private keepsNull(schemas: Schema[]): boolean {
    if (!this.isStrict) return this.takes(schemas, null);
    return schemas
      .flatMap((schema) => this.alternativesOf(schema))
      .some((node) =>
        Array.isArray(node.enum)
          ? node.enum.includes(null)
          : stringList(node.type).includes("null") || node.const === null,
      );
  }

  private takes(schemas: Schema[], value: Json): boolean {
    const type = isJsonNumber(value) && isWholeNumber(value) ? "integer" : jsonTypeOf(value);
    return schemas.some((schema) => this.admits(schema, type));
  }

  /** Whether some value of this type might fit. In doubt, as in a loop of references, it might. */
  private admits(schema: Schema, type: string, depth = 0): boolean {
    if (depth > MOST_REFERENCES_DEEP) return true;
    const known = this.admitted.get(type) ?? new Map<Schema, boolean>();
    this.admitted.set(type, known);
    if (known.has(schema)) return known.get(schema) as boolean;
    known.set(schema, true);
    const isIt = (named: string): boolean => named === type || (named === "number" && type === "integer");
    const admits = (child: Schema): boolean => this.admits(child, type, depth + 1);
    const members = Array.isArray(schema.enum) ? schema.enum : schema.const === undefined ? undefined : [schema.const];
    const target = own(schemaMap(this.root, "$defs"), refName(schema) ?? "");
    const result =
      (schema.type === undefined || stringList(schema.type).some(isIt)) &&
      (!members || members.map(jsonTypeOf).some(isIt)) &&
      (!target || admits(target)) &&
      schemaList(schema, "allOf").every(admits) &&
      ["anyOf", "oneOf"].every((keyword) => !(keyword in schema) || schemaList(schema, keyword).some(admits));
    known.set(schema, result);
    return result;
  }

  private alternativesOf(schema: Schema): Schema[] {
    if (this.tried > MOST_SCHEMAS_TRIED) return [];
    const found = this.alternatives.get(schema) ?? alternativesOf(schema, this.root);
    this.alternatives.set(schema, found);
    this.tried += found.length;
    return found;
  }

  private note(path: KeyPath, message: string): void {
    if (this.readings.length < MOST_READINGS_TOLD) this.readings.push(formatIssue({ path, message }));
  }
}
