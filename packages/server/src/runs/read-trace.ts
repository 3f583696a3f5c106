import type { JsonObject } from "@slotwork/core/common";
import { SlotworkError } from "@slotwork/core/common";
import { scopeOf, stepFingerprint } from "@slotwork/core/graph";
import type { Address, EventOf, RunEvent, RunSetup, RunStatus, StepLabel, TraceNode } from "@slotwork/core/run";
import { buildTrace, findNode, isAddressOf, isBelow, nodeAddressOf, outlineOf } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import type { Origin } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import type { AuthorizedRun } from "../access/run-access.ts";
import { found } from "../common/found.ts";
import { loadSnapshot } from "../snapshots/snapshots.ts";
import { readEvents, readShortenedEvents, tryReadEvents } from "./read-events.ts";
import { runStatusOf } from "./read-runs.ts";

export interface RunOrigin {
  scopeId: string;
  /** The outermost steps, in file order. */
  outline: StepLabel[];
  /** A fingerprint of each step's settings, to tell whether a result has gone stale. */
  fingerprints: Record<string, string>;
  inputs: JsonObject;
  origins: Record<string, Origin>;
  trialStepId?: string;
}

export async function getRunOrigin(db: Database, run: AuthorizedRun): Promise<RunOrigin> {
  const { snapshot, scopeId, start, trial }: RunSetup = JSON.parse(run.setup);
  const document = await loadSnapshot(db, run.teamId, snapshot);
  const fingerprints = Object.fromEntries(
    scopeOf(document, scopeId).nodes.map((step) => [step.id, stepFingerprint(step)]),
  );
  return {
    scopeId,
    outline: trial ? [] : outlineOf(document, scopeId),
    fingerprints,
    inputs: start.verdict.effective,
    origins: start.verdict.origins,
    trialStepId: trial?.stepId,
  };
}

/** Prompts, calls and outputs can hold what a layer hid. */
function withoutValues({ at, kind, id, type, title, status, usage }: TraceNode): TraceNode {
  return { at, kind, id, type, title, status, usage, warnings: [], answers: [], children: [] };
}

/**
 * A run's steps, whole. If that is more than a reply may hold they have no values at all, since a script could take the
 * beginning of one for the whole.
 */
export async function readSteps(
  db: Database,
  run: AuthorizedRun,
  status: RunStatus,
): Promise<{ steps: TraceNode[]; hasMoreSteps: boolean }> {
  const [{ outline }, whole] = await Promise.all([
    getRunOrigin(db, run),
    run.hideValues ? undefined : tryReadEvents(db, run),
  ]);
  if (whole) return { steps: buildTrace(outline, whole, status).steps, hasMoreSteps: false };
  const { events, hasMore } = await readShortenedEvents(db, run);
  // The status of a step that has not ended may lie in events that were not read.
  const steps = buildTrace(outline, events, status)
    .steps.filter((step) => !hasMore || step.status === "succeeded")
    .map(withoutValues);
  return { steps: run.hideValues ? steps : steps.map((step) => ({ ...step, shortened: true })), hasMoreSteps: hasMore };
}

/** One step, task or call with its values whole, and without its children. */
export async function readStep(db: Database, run: AuthorizedRun, at: Address): Promise<TraceNode> {
  // A call's declaration, and a task's prompt, are in the events of a node above it.
  const keep = ({ type, at: address }: RunEvent): boolean => {
    const node = nodeAddressOf(address);
    return node === at || ((type === "offer.made" || type === "plan.made") && node !== undefined && isBelow(at, node));
  };
  const events = await readEvents(db, run, { keep });
  return { ...found(findNode(buildTrace([], events, runStatusOf(run.status)).steps, at), "step"), children: [] };
}

/** The whole outputs of some of a run's outermost steps. */
export async function readOutputs(
  db: Database,
  run: AuthorizedRun,
  stepIds: readonly string[],
): Promise<Map<string, Part[]>> {
  const keep = (event: RunEvent): boolean =>
    event.type === "step.finished" && isAddressOf(event.at, "step") && stepIds.includes(event.step.id);
  const events = await tryReadEvents(db, run, { keep });
  if (!events) throw new SlotworkError("too_large", "The outputs that this step would be tried on are too large.");
  return new Map(
    events.map(({ event }) => event as EventOf<"step.finished">).map(({ step, output }) => [step.id, output]),
  );
}
