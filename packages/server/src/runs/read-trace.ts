import type { JsonObject } from "@slotwork/core/common";
import { scopeOf, stepFingerprint } from "@slotwork/core/graph";
import type { RunSetup, RunStatus, StepLabel, StoredEvent, TraceNode } from "@slotwork/core/run";
import { buildTrace, outlineOf } from "@slotwork/core/run";
import type { Origin } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import { query } from "@slotwork/db/client";
import type { AuthorizedRun } from "../access/run-access.ts";
import { loadSnapshot } from "../snapshots/snapshots.ts";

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

export async function readEvents(db: Database, run: AuthorizedRun, afterSeq = 0): Promise<StoredEvent[]> {
  const rows = await query<{ seq: number; event: string; createdAt: Date }>(
    db,
    "read_events",
    `SELECT seq, event, "createdAt" FROM "RunEvent" WHERE "runId" = $1 AND seq > $2 ORDER BY seq`,
    [run.id, afterSeq],
  );
  return rows.map(({ seq, event, createdAt }) => ({ seq, time: createdAt.getTime(), event: JSON.parse(event) }));
}

/** Prompts, calls and outputs can hold what a layer hid. */
function withoutValues({ at, kind, id, type, title, status, usage }: TraceNode): TraceNode {
  return { at, kind, id, type, title, status, usage, warnings: [], answers: [], children: [] };
}

export async function readSteps(db: Database, run: AuthorizedRun, status: RunStatus): Promise<TraceNode[]> {
  const [{ outline }, events] = await Promise.all([getRunOrigin(db, run), readEvents(db, run)]);
  const { steps } = buildTrace(outline, events, status);
  return run.hideValues ? steps.map(withoutValues) : steps;
}
