import type { GraphDocument } from "../graph/document.ts";
import { scopeToolId } from "../graph/mentions.ts";
import { memoizePerScope, scopeIds, scopeOf, scopeTitle } from "../graph/scopes.ts";
import type { Field } from "../parameter/metadata.ts";
import { sameWords } from "../parameter/typed-text.ts";
import { usedParameters } from "../parameter/where-used.ts";
import type { Schema } from "../schema/walk.ts";
import type { ParameterRule } from "../visibility/layer.ts";
import type { Signature } from "./signature.ts";

/** What a subgraph with no parameters takes: text that its first steps get as the conversation. */
export const CONTEXT_FIELD: Field = {
  name: "context",
  title: "Context",
  description: "What the tool should work on.",
  type: "text",
  required: false,
};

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

/** A graph or subgraph as a tool: its used parameters are its arguments. */
export const scopeSignature = memoizePerScope((document, scopeId): Signature => {
  const scope = scopeOf(document, scopeId);
  const parameters = usedParameters(document, scopeId);
  const rules = parameters.map(({ field, metadata }): [string, ParameterRule] => [
    field.name,
    { enabled: metadata.enabled, default: metadata.default },
  ]);
  const [summary = "", ...more] = scope.description.trim().split(/\n\s*\n/);
  return signatureOfFields(
    {
      id: scopeToolId(document, scopeId),
      title: scopeTitle(scope),
      description: summary || scopeTitle(scope),
      details: more.join("\n\n") || undefined,
      rules: Object.fromEntries(rules),
    },
    parameters.length > 0 ? parameters.map(({ field }) => field) : [CONTEXT_FIELD],
  );
});

/** The main graph, then its subgraphs. */
export function documentSignatures(document: GraphDocument): Signature[] {
  return scopeIds(document).map((scopeId) => scopeSignature(document, scopeId));
}
