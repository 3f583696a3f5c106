import type { JsonObject } from "../common/json.ts";
import { filterKeys, isObject, mapKeys, nestsTooDeep, own } from "../common/json.ts";
import { topLevelProperties } from "../schema/top-level.ts";
import { schemaIssues } from "../schema/validate.ts";
import type { Schema } from "../schema/walk.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import { whyUnavailable } from "../visibility/resolve.ts";
import type { Call } from "../visibility/verdict.ts";
import { visibleSchema } from "../visibility/visible-schema.ts";
import type { Declared } from "./declare.ts";
import { ArgumentReader } from "./read-arguments.ts";

/** The arguments object as the model knows it. Nothing hidden is in it, so nothing hidden is read or dropped. */
function declaredObject(schema: Schema, names: Record<string, string>): Schema {
  const properties = topLevelProperties(schema);
  const declared = Object.entries(names).flatMap(([name, original]) => {
    const property = properties.get(original);
    return property ? [[name, property] as const] : [];
  });
  return { type: "object", properties: Object.fromEntries(declared) };
}

/** Turns what a model sent for a declaration into a call for the gate, which then checks what was read. */
export function readModelCall(tool: ResolvedTool, declared: Pick<Declared, "names" | "nullable">, sent: unknown): Call {
  const call: Call = { arguments: sent, by: "model", names: declared.names };
  if (!isObject(sent) || nestsTooDeep(sent) || whyUnavailable(tool)) return call;
  const schema = visibleSchema(tool);
  const reader = new ArgumentReader(schema, Boolean(declared.nullable));
  // Null is a strict model's only way to leave a parameter out, so it may not stand in the way of a layer's default.
  const defaulted = new Set(tool.parameters.filter(({ source }) => source).map(({ name }) => name));
  const given = declared.nullable
    ? filterKeys(sent, (name) => sent[name] !== null || !defaulted.has(own(declared.names, name) ?? ""))
    : sent;
  const read = reader.read(given, [declaredObject(schema, declared.names)]) as JsonObject;
  const { readings } = reader;
  if (readings.length === 0) return { ...call, arguments: read };
  // One branch of a schema may leave open what another gives a type. A call that is valid as it came stays as it came.
  const asSent = mapKeys(sent, (name) => own(declared.names, name) ?? name);
  return !declared.nullable && schemaIssues(schema, asSent).length === 0
    ? call
    : { ...call, arguments: read, readings };
}

/** The same for a call that is tried by hand, under the names that a model would be told before any format changes them. */
export function readTriedCall(tool: ResolvedTool, sent: unknown): Call {
  const visible = tool.parameters.filter(({ enabled }) => enabled);
  const names = Object.fromEntries(visible.map(({ name, exposedName }) => [exposedName, name]));
  return readModelCall(tool, { names, nullable: false }, sent);
}
