import { findStep } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { dependenciesOf, scopeOf, stepTitle } from "@slotwork/core/graph";
import { isAddressOf } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import { textPart } from "@slotwork/core/template";
import type { Database } from "../client/database.ts";
import { readEvents } from "./read-runs.ts";

/** What a step that is tried alone gets in place of the steps before it. */
export async function outputsOfRun(
  db: Database,
  teamId: string,
  runId: string | undefined,
  document: GraphDocument,
  scopeId: string,
  stepId: string,
): Promise<Record<string, Part[]>> {
  const events = runId ? await readEvents(db, teamId, runId, 0) : [];
  const earlier = new Map(
    events.flatMap(({ event }) =>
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
