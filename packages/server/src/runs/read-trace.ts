import type { JsonObject } from "@slotwork/core/common";
import { MEGABYTE, megabytes, SlotworkError } from "@slotwork/core/common";
import { scopeOf, stepFingerprint } from "@slotwork/core/graph";
import type {
  Address,
  EventOf,
  RunEvent,
  RunSetup,
  RunStatus,
  StepLabel,
  StoredEvent,
  TraceNode,
} from "@slotwork/core/run";
import {
  buildTrace,
  findNode,
  isAddressOf,
  isBelow,
  LARGE_VALUE,
  nodeAddressOf,
  outlineOf,
  splitLargeValues,
} from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import type { Origin } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import type { LoggedEvent } from "@slotwork/db/queue";
import { EventReader } from "@slotwork/db/queue";
import type { AuthorizedRun } from "../access/run-access.ts";
import { found } from "../common/found.ts";
import { loadSnapshot } from "../snapshots/snapshots.ts";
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

/** What one reply may hold, of events and again of their large values. */
const REPLY_BYTES = 16 * MEGABYTE;

interface EventFilter {
  afterSeq?: number;
  /** A value longer than this is shortened. So is any that the reply has no room for. */
  largestValue?: number;
  keep?: (event: RunEvent) => boolean;
  replyBytes?: number;
}

/** The events that follow `afterSeq`, as many as one reply may hold. */
export async function readEvents(
  db: Database,
  run: AuthorizedRun,
  { afterSeq = 0, largestValue = Infinity, keep = () => true, replyBytes = REPLY_BYTES }: EventFilter = {},
): Promise<{ events: StoredEvent[]; hasMore: boolean }> {
  const reader = new EventReader(db, run.id);
  const events: StoredEvent[] = [];
  const room = { events: replyBytes, values: replyBytes };
  const fitted = async (logged: LoggedEvent): Promise<Pick<StoredEvent, "event" | "shortened">> => {
    // Engine 1 kept large values inside their events.
    const inline =
      logged.length >= LARGE_VALUE && logged.refs.length === 0 ? splitLargeValues(logged.event) : undefined;
    const lengths = inline?.values.map(({ json }) => json.length) ?? logged.refs.map(([, , length]) => length);
    const total = lengths.reduce((sum, length) => sum + length, 0);
    room.events -= inline ? logged.length - total : logged.length;
    if (total > room.values || lengths.some((length) => length > largestValue))
      return { event: inline?.event ?? logged.event, shortened: true };
    room.values -= total;
    return { event: await reader.whole(logged) };
  };
  let [seq, hasMore] = [afterSeq, true];
  while (hasMore && room.events > 0) {
    const page = await reader.page(seq);
    for (const logged of page.events.filter(({ event }) => keep(event)))
      events.push({ seq: logged.seq, time: logged.time, ...(await fitted(logged)) });
    [seq, hasMore] = [page.events.at(-1)?.seq ?? seq, page.hasMore];
  }
  return { events, hasMore };
}

export async function readSteps(
  db: Database,
  run: AuthorizedRun,
  status: RunStatus,
): Promise<{ steps: TraceNode[]; hasMoreSteps: boolean }> {
  const [{ outline }, { events, hasMore }] = await Promise.all([
    getRunOrigin(db, run),
    readEvents(db, run, { largestValue: run.hideValues ? 0 : Infinity }),
  ]);
  const { steps } = buildTrace(outline, events, status);
  return { steps: run.hideValues ? steps.map(withoutValues) : steps, hasMoreSteps: hasMore };
}

/** One step, task or call with its values whole, and without its children. */
export async function readStep(db: Database, run: AuthorizedRun, at: Address): Promise<TraceNode> {
  // A call's declaration, and a task's prompt, are in the events of a node above it.
  const keep = ({ type, at: address }: RunEvent): boolean => {
    const node = nodeAddressOf(address);
    return node === at || ((type === "offer.made" || type === "plan.made") && node !== undefined && isBelow(at, node));
  };
  const { events } = await readEvents(db, run, { keep, replyBytes: 4 * REPLY_BYTES });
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
  const { events, hasMore } = await readEvents(db, run, { keep });
  if (hasMore || events.some(({ shortened }) => shortened))
    throw new SlotworkError(
      "too_large",
      `The outputs that one step is tried on may be at most ${megabytes(REPLY_BYTES)}.`,
    );
  return new Map(
    events.map(({ event }) => event as EventOf<"step.finished">).map(({ step, output }) => [step.id, output]),
  );
}
