import equal from "fast-deep-equal";
import type { RunEvent } from "./events.ts";
import type { Work } from "./work.ts";

/**
 * Stored with each run that this engine starts or takes up. Raise it when a run may store events that the version before
 * could not replay: workers of that version then leave such runs alone. Runs of every earlier version must still replay.
 */
export const ENGINE_VERSION = 7;

/** A run's stored events are not those that this engine would have made. To go on could repeat a write. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
}

/** What an event is about. Wording and results are left out: a later version may put them otherwise. */
function subjectOf(event: RunEvent): unknown {
  if ("step" in event) return event.step?.id;
  if (event.type === "call.checked") return event.name;
  if (event.type !== "request.opened") return undefined;
  return [event.request?.kind, event.request?.fields?.map(({ name }) => name)];
}

/** Whether an event that has the key of some work is really an outcome of that work. */
export function isOutcomeOf(event: RunEvent, work: Work): boolean {
  if (work.kind === "check") return subjectOf(event) === work.name;
  if (work.kind !== "record") return true;
  if (event.type === "call.stale") return work.event.type === "call.sent";
  return event.type === work.event.type && equal(subjectOf(event), subjectOf(work.event));
}
