import { dependenciesOf } from "../graph/dependencies.ts";
import type { GraphDocument } from "../graph/document.ts";
import { findStep, scopeOf } from "../graph/scopes.ts";
import { stepTitle } from "../graph/step.ts";
import type { Part } from "../template/content.ts";
import { textPart } from "../template/content.ts";
import { isAddressOf } from "./address.ts";
import type { StoredEvent } from "./trace.ts";

/** What a step that is tried alone gets in place of the steps before it: an earlier run's outputs, or else stand-ins. */
export function trialOutputs(
  document: GraphDocument,
  scopeId: string,
  stepId: string,
  earlierEvents: readonly StoredEvent[],
): Record<string, Part[]> {
  const earlier = new Map(
    earlierEvents.flatMap(({ event }) =>
      event.type === "step.finished" && isAddressOf(event.at, "step") ? [[event.step.id, event.output] as const] : [],
    ),
  );
  const scope = scopeOf(document, scopeId);
  const needs = (dependenciesOf(document, scopeId).get(stepId) ?? []).flatMap(
    (need) => findStep(scope, need.stepId) ?? [],
  );
  return Object.fromEntries(
    needs.map((step) => [step.id, earlier.get(step.id) ?? [textPart(`(output of ${stepTitle(step)})`)]]),
  );
}
