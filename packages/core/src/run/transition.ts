import { childAddress, ROOT_ADDRESS } from "./address.ts";
import type { RunEvent } from "./events.ts";
import { runMain } from "./run-main.ts";
import { requireOutputWithinLimit } from "./run-size.ts";
import type { Flow } from "./scheduler.ts";
import { Branch } from "./scheduler.ts";
import type { FindDocument } from "./state.ts";
import { RunState } from "./state.ts";
import { Supervised } from "./supervised.ts";
import type { RunSetup, Work } from "./work.ts";

function* runToEnd(state: RunState): Flow<void> {
  const top = new Branch();
  const record = (event: RunEvent): Flow<RunEvent> =>
    state.expect(event.type, event.at, { work: { kind: "record", event }, branch: top });
  const main = new Supervised(state, { branch: top, passes: [] }, (supervisor) => runMain(state, supervisor));
  state.outermost = main;
  for (let attempt = 0; ; attempt++) {
    const outcome = yield* main.outcome();
    const at = childAddress(ROOT_ADDRESS, "ending", attempt);
    if (!outcome.error) {
      requireOutputWithinLimit(outcome.value);
      yield* record({ type: "run.succeeded", at, output: outcome.value });
      return;
    }
    yield* record({ type: "run.failed", at, error: outcome.error });
    yield* state.expect("run.retried", at);
    main.resume();
  }
}

/**
 * A write that was sent with no result on record is lost, for a person to decide. Any other call meets the gate
 * again, since the rules may have changed while no worker had the run.
 */
function afterInterruption(work: Work): Work {
  if (work.kind === "record")
    return work.event.type === "call.sent"
      ? { kind: "record", event: { type: "call.stale", at: work.event.at } }
      : work;
  // Waiting for a result that another worker will leave sends nothing.
  if (work.kind !== "invoke" || work.awaited) return work;
  const reason = "The worker stopped after it sent the call and before it had a result.";
  return {
    kind: "record",
    event: work.tool.repeatable ? { type: "call.stale", at: work.at } : { type: "call.lost", at: work.at, reason },
  };
}

/** A run before its first event. Its flows have yet to be run. */
export function newRunState(setup: RunSetup, findDocument: FindDocument): RunState {
  const state = new RunState(setup, findDocument);
  state.scheduler.spawn(new Branch(), runToEnd(state));
  return state;
}

/** The work that is due once all of a run's stored events have been replayed. */
export function workAfterReplay(state: RunState): Work[] {
  state.reviseWork(afterInterruption);
  // A failed run is taken up only when someone has asked for a retry.
  const { retryAt } = state;
  const retry: Work[] = retryAt === undefined ? [] : [{ kind: "record", event: { type: "run.retried", at: retryAt } }];
  return [...retry, ...state.takeWork()];
}

/**
 * Takes in events and runs the flows that they wake. It does no I/O, reads no clock, and depends on nothing but
 * the events. It yields after each flow, so that a worker can serve others meanwhile. The state is updated in place, so
 * that a step costs the same however long the run is. It throws if an event does not fit, or a limit is reached.
 */
export function* transition(state: RunState, events: readonly RunEvent[]): Generator<void> {
  while (state.runNext()) yield;
  for (const event of events) {
    state.accept(event);
    while (state.runNext()) yield;
  }
}

/** The stored document that must be at hand before this event is applied. */
export function snapshotNeededBy(event: RunEvent): string | undefined {
  return event.type === "call.checked" ? event.tool?.graph?.snapshot : undefined;
}
