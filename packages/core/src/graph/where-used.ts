import { own } from "../common/json.ts";
import { boundParameterNames } from "../layer/layer.ts";
import type { Field, ParameterMetadata } from "../parameter/metadata.ts";
import { fieldOf } from "../parameter/metadata.ts";
import type { GraphDocument } from "./document.ts";
import { chipsOf, toolIdOf, toolRefsOf } from "./mentions.ts";
import { authorLayers, memoizePerScope, scopeOf } from "./scopes.ts";
import type { Step } from "./step.ts";

export interface Parameter {
  field: Field;
  metadata: ParameterMetadata;
  /** Ids of the steps that mention it or bind to it, in file order. Empty when only its metadata is left. */
  usedIn: string[];
}

/** The parameters that the document's own layers bind to, for the tools that this step calls. */
function boundBy(document: GraphDocument, scopeId: string, step: Step): string[] {
  const layers = authorLayers(document, scopeId, step);
  if (layers.length === 0) return [];
  return toolRefsOf(step).flatMap((ref) => boundParameterNames(layers, toolIdOf(document, ref.path)));
}

/** The names that a step needs before it can run, in order of first mention. */
export function parametersOfStep(document: GraphDocument, scopeId: string, step: Step): string[] {
  const mentioned = chipsOf(step).flatMap((chip) => (chip.type === "param" ? [chip.path] : []));
  return [...new Set([...mentioned, ...boundBy(document, scopeId, step)])];
}

function findParameters(document: GraphDocument, scopeId: string): Parameter[] {
  const scope = scopeOf(document, scopeId);
  const found = new Map<string, Parameter>();
  const entry = (name: string, title?: string): Parameter => {
    const metadata = own(scope.metadata.parameters, name) ?? {};
    const parameter = found.get(name) ?? { field: fieldOf(name, metadata, title || name), metadata, usedIn: [] };
    found.set(name, parameter);
    return parameter;
  };
  for (const step of scope.nodes) {
    for (const chip of chipsOf(step)) if (chip.type === "param") entry(chip.path, chip.title);
    for (const name of parametersOfStep(document, scopeId, step)) entry(name).usedIn.push(step.id);
  }
  for (const name of Object.keys(scope.metadata.parameters)) entry(name);
  return [...found.values()];
}

/** A scope's parameters: the used ones in file order, then the unused. */
export const parametersOf = memoizePerScope(findParameters);

export function usedParameters(document: GraphDocument, scopeId: string): Parameter[] {
  return parametersOf(document, scopeId).filter((parameter) => parameter.usedIn.length > 0);
}
