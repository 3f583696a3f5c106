import type { ParameterRule } from "../layer/layer.ts";
import type { Field } from "../parameter/metadata.ts";
import { kindOfShape, schemaOfShape } from "../schema/shape.ts";
import { signatureOfFields } from "../signature/from-fields.ts";
import type { Signature } from "../signature/signature.ts";
import type { GraphDocument } from "./document.ts";
import { scopeToolId } from "./mentions.ts";
import { memoizePerScope, scopeIds, scopeOf, scopeTitle } from "./scopes.ts";
import { Shapes } from "./shapes.ts";
import { usedParameters } from "./where-used.ts";

/** What a subgraph with no parameters takes: text that its first steps get as the conversation. */
export const CONTEXT_FIELD: Field = {
  name: "context",
  title: "Context",
  description: "What the tool should work on.",
  type: "text",
  required: false,
};

/** A graph or subgraph as a tool: its used parameters are its arguments. */
export const scopeSignature = memoizePerScope((document, scopeId): Signature => {
  const scope = scopeOf(document, scopeId);
  const parameters = usedParameters(document, scopeId);
  const rules = parameters.map(({ field, metadata }): [string, ParameterRule] => [
    field.name,
    { enabled: metadata.enabled, default: metadata.default },
  ]);
  const [summary = "", ...more] = scope.description.trim().split(/\n\s*\n/);
  const output = new Shapes(document, scopeId).ofOutput();
  return signatureOfFields(
    {
      id: scopeToolId(document, scopeId),
      title: scopeTitle(scope),
      description: summary || scopeTitle(scope),
      details: more.join("\n\n") || undefined,
      rules: Object.fromEntries(rules),
      ...(["object", "list"].includes(kindOfShape(output)) && { outputSchema: schemaOfShape(output) }),
    },
    parameters.length > 0 ? parameters.map(({ field }) => field) : [CONTEXT_FIELD],
  );
});

/** The main graph, then its subgraphs. */
export function documentSignatures(document: GraphDocument): Signature[] {
  return scopeIds(document).map((scopeId) => scopeSignature(document, scopeId));
}
