import equal from "fast-deep-equal";
import { isObject } from "../common/json.ts";
import { tryParseJson } from "../common/parse-json.ts";
import type { RunEvent } from "./events.ts";
import type { Work } from "./work.ts";

/**
 * Stored with each run. Raise it when a run may store events that the version before could not replay: workers of that
 * version then leave such runs alone. Runs of every earlier version must still replay as they did.
 */
export const ENGINE_VERSION = 1;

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

/** Reads a run's stored events, which are numbered from 1 to `lastSeq`. */
export function parseEventLog(texts: readonly string[], lastSeq: number): RunEvent[] {
  if (texts.length !== lastSeq) throw new ReplayError(`Of its ${lastSeq} events, only ${texts.length} are there.`);
  return texts.map((text, index) => {
    const event = tryParseJson(text);
    if (!isObject(event) || typeof event.type !== "string" || typeof event.at !== "string")
      throw new ReplayError(`Event ${index + 1} cannot be read.`);
    return event as unknown as RunEvent;
  });
}
