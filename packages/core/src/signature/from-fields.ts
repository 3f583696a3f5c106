import { sameWords } from "../common/names.ts";
import type { Field } from "../parameter/metadata.ts";
import { PARAMETER_KINDS } from "../parameter/parameter-kinds.ts";
import type { Schema } from "../schema/walk.ts";
import type { Signature } from "./signature.ts";

function schemaOfField(field: Field): Schema {
  const description = field.description ?? (sameWords(field.title, field.name) ? undefined : field.title);
  const { schema, hint } = PARAMETER_KINDS[field.type];
  const text = [description, hint].filter(Boolean).join(description?.endsWith(".") ? " " : ". ");
  const typed = field.list ? { type: "array", items: schema(field) } : schema(field);
  return text ? { ...typed, description: text } : typed;
}

export function signatureOfFields(
  base: Pick<Signature, "id" | "title" | "description" | "details" | "rules" | "outputSchema">,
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
