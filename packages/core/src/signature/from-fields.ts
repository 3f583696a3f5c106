import type { Field } from "../parameter/metadata.ts";
import { sameWords } from "../parameter/typed-text.ts";
import type { Schema } from "../schema/walk.ts";
import type { Signature } from "./signature.ts";

export const HANDLE_HINT = "The handle of a file from this conversation, such as file_0a1b2c3d4e.";

function schemaOfField(field: Field): Schema {
  const description = field.description ?? (sameWords(field.title, field.name) ? undefined : field.title);
  const described = (schema: Schema, hint?: string): Schema => {
    const text = [description, hint].filter(Boolean).join(description?.endsWith(".") ? " " : ". ");
    return text ? { ...schema, description: text } : schema;
  };
  switch (field.type) {
    case "text":
      return described({ type: "string" });
    case "number":
    case "boolean":
      return described({ type: field.type });
    case "choice":
      return described(field.choices?.length ? { type: "string", enum: field.choices } : { type: "string" });
    case "json":
      return described({}, "Any JSON value.");
    case "any":
      return described({ type: "string" }, "Text, or the handle of a file from this conversation.");
    default:
      return described({ type: "string" }, HANDLE_HINT);
  }
}

export function signatureOfFields(
  base: Pick<Signature, "id" | "title" | "description" | "details" | "rules">,
  fields: Field[],
): Signature {
  const schema = {
    type: "object",
    properties: Object.fromEntries(fields.map((field) => [field.name, schemaOfField(field)])),
    required: fields.filter((field) => field.required).map((field) => field.name),
    additionalProperties: false,
  };
  return { ...base, source: "graph", schema, fields, readOnly: true, notes: [] };
}
