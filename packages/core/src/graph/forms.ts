import type { Field } from "../parameter/metadata.ts";
import { dependenciesOf, dependentsOf } from "./dependencies.ts";
import type { GraphDocument } from "./document.ts";
import { scopeOf } from "./scopes.ts";
import type { Step } from "./step.ts";
import { parametersOfStep, usedParameters } from "./where-used.ts";

/** The forms that a run shows if it takes every branch: each parameter is asked by the first step that needs it. */
export function formsOf(document: GraphDocument, scopeId: string): { step: Step; fields: Field[] }[] {
  const dependencies = dependenciesOf(document, scopeId);
  const steps = new Map(scopeOf(document, scopeId).nodes.map((step) => [step.id, step]));
  const unasked = new Map(
    usedParameters(document, scopeId)
      .filter(({ metadata }) => metadata.default === undefined && metadata.enabled !== false)
      .map(({ field }) => [field.name, field]),
  );
  const unmet = new Map([...dependencies].map(([id, needs]) => [id, needs.length]));
  const order = [...steps.keys()].filter((id) => unmet.get(id) === 0);
  for (const id of order) {
    for (const next of dependentsOf(document, scopeId).get(id) ?? []) {
      unmet.set(next, (unmet.get(next) ?? 0) - 1);
      if (unmet.get(next) === 0) order.push(next);
    }
  }
  return order.flatMap((id) => {
    const step = steps.get(id) as Step;
    const fields = parametersOfStep(document, scopeId, step).flatMap((name) => unasked.get(name) ?? []);
    for (const { name } of fields) unasked.delete(name);
    return fields.length > 0 ? [{ step, fields }] : [];
  });
}
