import { childAddress, ROOT_ADDRESS } from "./address.ts";
import type { RunEvent } from "./events.ts";
import { runMain } from "./run-main.ts";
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
  const main = new Supervised(state, top, (supervisor) => runMain(state, supervisor));
  state.outermost = main;
  for (let attempt = 0; ; attempt++) {
    const outcome = yield* main.outcome();
    const at = childAddress(ROOT_ADDRESS, "ending", attempt);
    if (!outcome.error) {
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
  if (work.kind !== "invoke") return work;
  const reason = "The worker stopped after it sent the call and before it had a result.";
  return {
    kind: "record",
    event: work.tool.repeatable ? { type: "call.stale", at: work.at } : { type: "call.lost", at: work.at, reason },
  };
}

/** The state of a run after the given events, and the work that is now due. Throws if they do not fit the engine. */
export function resumeRun(
  setup: RunSetup,
  findDocument: FindDocument,
  events: Iterable<RunEvent>,
): { state: RunState; work: Work[] } {
  const state = new RunState(setup, findDocument);
  state.scheduler.spawn(new Branch(), runToEnd(state));
  state.scheduler.drain();
  for (const event of events) state.apply(event);
  state.reviseWork(afterInterruption);
  const due = state.takeWork();
  // A failed run is taken up only when someone has asked for a retry.
  const { retryAt } = state;
  const retry: Work[] = retryAt === undefined ? [] : [{ kind: "record", event: { type: "run.retried", at: retryAt } }];
  return { state, work: [...retry, ...due] };
}

/**
 * Takes in committed events and gives the work that they make due. It does no I/O, reads no clock, and depends on
 * nothing but the events. The state is updated in place, so that a step costs the same however long the run is.
 */
export function transition(state: RunState, events: readonly RunEvent[]): Work[] {
  for (const event of events) state.apply(event);
  return state.takeWork();
}

/** The stored document that must be at hand before this event is applied. */
export function snapshotNeededBy(event: RunEvent): string | undefined {
  return event.type === "call.checked" ? event.tool?.graph?.snapshot : undefined;
}
