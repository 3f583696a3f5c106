import { dependenciesOf } from "../graph/dependencies.ts";
import type { GraphDocument } from "../graph/document.ts";
import { findStep, scopeOf } from "../graph/scopes.ts";
import { Shapes } from "../graph/shapes.ts";
import type { Step } from "../graph/step.ts";
import { stepTitle } from "../graph/step.ts";
import { exampleOf } from "../schema/example.ts";
import { kindOfShape, schemaOfShape } from "../schema/shape.ts";
import type { Part } from "../template/content.ts";
import { textPart } from "../template/content.ts";

/** The steps that one which is tried alone depends on. */
export function stepsBefore(document: GraphDocument, scopeId: string, stepId: string): Step[] {
  const scope = scopeOf(document, scopeId);
  return (dependenciesOf(document, scopeId).get(stepId) ?? []).flatMap((need) => findStep(scope, need.stepId) ?? []);
}

/** What it gets in their place: an earlier run's outputs, or else stand-ins. */
export function trialOutputs(
  document: GraphDocument,
  scopeId: string,
  before: readonly Step[],
  earlier = new Map<string, Part[]>(),
): Record<string, Part[]> {
  const shapes = new Shapes(document, scopeId);
  const standIn = (step: Step): Part => {
    const shape = shapes.ofStep(step);
    return kindOfShape(shape) === "unknown"
      ? textPart(`(output of ${stepTitle(step)})`)
      : { type: "json", value: exampleOf(schemaOfShape(shape)) };
  };
  return Object.fromEntries(before.map((step) => [step.id, earlier.get(step.id) ?? [standIn(step)]]));
}
