import type { Field } from "../parameter/metadata.ts";
import { runningOrder } from "./dependencies.ts";
import type { GraphDocument } from "./document.ts";
import type { Step } from "./step.ts";
import { parametersOfStep, usedParameters } from "./where-used.ts";

/** The forms that a run shows if it takes every branch: each parameter is asked by the first step that needs it. */
export function formsOf(document: GraphDocument, scopeId: string): { step: Step; fields: Field[] }[] {
  const unasked = new Map(
    usedParameters(document, scopeId)
      .filter(({ metadata }) => metadata.default === undefined && metadata.enabled !== false)
      .map(({ field }) => [field.name, field]),
  );
  return runningOrder(document, scopeId).flatMap((step) => {
    const fields = parametersOfStep(document, scopeId, step).flatMap((name) => unasked.get(name) ?? []);
    for (const { name } of fields) unasked.delete(name);
    return fields.length > 0 ? [{ step, fields }] : [];
  });
}
