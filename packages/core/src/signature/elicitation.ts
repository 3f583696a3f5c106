import type { JsonObject } from "../common/json.ts";
import type { Field } from "../parameter/metadata.ts";
import { PARAMETER_KINDS } from "../parameter/parameter-kinds.ts";
import { signatureOfDefinition } from "./from-json-schema.ts";
import { argumentField, propertiesOf } from "./parameters.ts";

/** The fields of a form that an MCP server asks for. */
export function fieldsOfElicitation(requestedSchema: JsonObject): Field[] {
  const signature = signatureOfDefinition({ name: "question", inputSchema: requestedSchema });
  return [...propertiesOf(signature).keys()].map((name) => argumentField(signature, name));
}

function elicitedProperty(field: Field): JsonObject | undefined {
  const { type, title, description } = field;
  const item = PARAMETER_KINDS[type].formSchema(field);
  // The only list in MCP's forms is a choice of several.
  const schema = field.list ? item?.enum && { type: "array", items: item } : item;
  return schema ? { ...schema, title, ...(description ? { description } : {}) } : undefined;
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
