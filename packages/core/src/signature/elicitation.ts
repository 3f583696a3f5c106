import type { JsonObject } from "../common/json.ts";
import { withoutUndefined } from "../common/json.ts";
import type { Field } from "../parameter/metadata.ts";
import { PARAMETER_KINDS } from "../parameter/parameter-kinds.ts";
import { printTypedText } from "../parameter/typed-text.ts";
import { valueProblem } from "../parameter/values.ts";
import type { Schema } from "../schema/walk.ts";
import { schemaList, schemaMap, stringList } from "../schema/walk.ts";
import { signatureOfDefinition } from "./from-json-schema.ts";
import { argumentField, propertiesOf } from "./parameters.ts";

/** The fields of a form that an MCP server asks for. */
export function fieldsOfElicitation(requestedSchema: JsonObject): Field[] {
  const signature = signatureOfDefinition({ name: "question", inputSchema: requestedSchema });
  return [...propertiesOf(signature)].map(([name, schema]) => {
    const items = schemaMap(schema, "items");
    const choices = choicesOf(schema.type === "array" ? items : schema);
    const plain = argumentField(signature, name);
    const field: Field =
      choices.length > 0
        ? { ...plain, type: "choice", choices, ...(schema.type === "array" && { list: true }) }
        : plain;
    if (schema.default === undefined || valueProblem(field, schema.default)) return field;
    const description = [field.description, `Left empty, it is ${printTypedText(field, schema.default)}.`]
      .filter(Boolean)
      .join(" ");
    return { ...field, description, default: schema.default, required: false };
  });
}

/** A form's choice is an `enum`, or a list of titled constants. */
function choicesOf(schema: Schema): string[] {
  const titled = [...schemaList(schema, "oneOf"), ...schemaList(schema, "anyOf")];
  return stringList(schema.enum ?? titled.map((option) => option.const ?? null));
}

function elicitedProperty(field: Field): JsonObject | undefined {
  const { type, title, description } = field;
  const item = PARAMETER_KINDS[type].formSchema(field);
  // The only list in MCP's forms is a choice of several.
  const schema = field.list ? item?.enum && { type: "array", items: item } : item;
  return schema
    ? (withoutUndefined({
        ...schema,
        title,
        description: description || undefined,
        default: field.default,
      }) as JsonObject)
    : undefined;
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
