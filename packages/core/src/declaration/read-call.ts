import type { Json } from "../common/json.ts";
import { filterKeys, isObject, nestsTooDeep, own } from "../common/json.ts";
import { renameProperties } from "../schema/remove-properties.ts";
import { topLevelProperties } from "../schema/top-level.ts";
import type { Schema } from "../schema/walk.ts";
import { alternativesOf, schemaMap, stringList } from "../schema/walk.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import type { Call } from "../visibility/verdict.ts";
import { visibleSchema } from "../visibility/visible-schema.ts";
import type { Declared } from "./declare.ts";

function acceptsNull(schemas: Schema[]): boolean {
  return schemas.some((node) =>
    Array.isArray(node.enum) ? node.enum.includes(null) : stringList(node.type).includes("null") || node.const === null,
  );
}

/** Removes the nulls that stand for "left out", at any depth. A null that the tool itself accepts stays. */
function dropNulls(value: Json, schemas: Schema[], root: Schema): Json {
  const candidates = schemas.flatMap((schema) => alternativesOf(schema, root));
  if (Array.isArray(value))
    return value.map((item) => dropNulls(item, candidates.map((node) => node.items).filter(isObject), root));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, item]) => {
      const declared = [
        ...new Set(candidates.map((node) => own(schemaMap(node, "properties"), name)).filter(isObject)),
      ];
      const leftOut =
        item === null &&
        declared.length > 0 &&
        !acceptsNull(declared.flatMap((schema) => alternativesOf(schema, root)));
      return leftOut ? [] : [[name, dropNulls(item, declared, root)]];
    }),
  );
}

/** Turns what a model sent for a declaration into a call for the gate. */
export function readModelCall(tool: ResolvedTool, declared: Pick<Declared, "names" | "nullable">, sent: unknown): Call {
  const call: Call = { arguments: sent, by: "model", names: declared.names };
  if (!declared.nullable || !isObject(sent) || nestsTooDeep(sent)) return call;
  const schema = renameProperties(
    visibleSchema(tool),
    new Map(Object.entries(declared.names).map(([name, original]) => [original, name])),
  );
  // Null is a strict model's only way to leave a parameter out, so it may not stand in the way of a layer's default.
  const defaulted = new Set(tool.parameters.filter(({ source }) => source).map(({ name }) => name));
  const given = filterKeys(sent, (name) => sent[name] !== null || !defaulted.has(own(declared.names, name) ?? ""));
  return {
    ...call,
    arguments: dropNulls(given, [{ properties: Object.fromEntries(topLevelProperties(schema)) }], schema),
  };
}
