import type { JsonObject } from "../common/json.ts";
import { withoutUndefined } from "../common/json.ts";
import type { Field } from "../parameter/metadata.ts";
import { stringList } from "../schema/walk.ts";
import { signatureOfDefinition } from "./from-json-schema.ts";
import { argumentField, propertiesOf } from "./parameters.ts";

/** The fields of a form that an MCP server asks for. */
export function fieldsOfElicitation(requestedSchema: JsonObject): Field[] {
  const signature = signatureOfDefinition({ name: "question", inputSchema: requestedSchema });
  return [...propertiesOf(signature).keys()].map((name) => argumentField(signature, name));
}

function elicitedProperty({
  type,
  title,
  description,
  choices,
  integer,
  minimum,
  maximum,
  enum: allowed,
}: Field): JsonObject | undefined {
  const labels = { title, ...(description ? { description } : {}) };
  if (type === "boolean") return { type, ...labels };
  if (type === "number")
    return withoutUndefined({ type: integer ? "integer" : "number", ...labels, minimum, maximum }) as JsonObject;
  if (type !== "text" && type !== "choice" && type !== "any") return undefined;
  const members = allowed ?? choices;
  return { type: "string", ...labels, ...(members ? { enum: stringList(members) } : {}) };
}

/** The reverse. MCP's forms are flat, so a file or JSON field has none. */
export function elicitationOfFields(fields: readonly Field[]): JsonObject | undefined {
  const properties = fields.map((field) => [field.name, elicitedProperty(field)] as const);
  if (properties.some(([, property]) => !property)) return undefined;
  return {
    type: "object",
    properties: Object.fromEntries(properties) as JsonObject,
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}
