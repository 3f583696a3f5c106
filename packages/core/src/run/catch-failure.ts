import { isBelow } from "./address.ts";
import type { Frame } from "./frame.ts";
import type { Flow } from "./scheduler.ts";
import { waitForAll } from "./scheduler.ts";
import { Supervised } from "./supervised.ts";

/** Waits for the writes that are under way below a frame. False if one of them ends with its outcome unknown. */
function* writesAreKnown({ state, at }: Frame): Flow<boolean> {
  const latches = [...state.openWrites].flatMap(([address, latch]) => (isBelow(address, at) ? [latch] : []));
  return (yield* waitForAll(latches)).every(Boolean);
}

/**
 * Gives a flow's result, or else the message of its failure. A limit is not caught, nor is a failure beside a write whose
 * outcome is unknown: those go on up, and a retry resumes the flow.
 */
export function* catchFailure<T>(
  frame: Frame,
  start: (frame: Frame) => Flow<T>,
): Flow<{ value: T; message?: undefined } | { message: string }> {
  const run = new Supervised(frame.state, frame.supervisor, (supervisor) => start(frame.under(supervisor)), true);
  for (;;) {
    const outcome = yield* run.outcome();
    if (!outcome.error) return outcome;
    const { step, message, isLimit } = outcome.error;
    if (!isLimit && (yield* writesAreKnown(frame)))
      return { message: step === frame.step.title ? message : `"${step}" failed. ${message}` };
    yield* frame.passUp(outcome.error);
    run.resume();
  }
}
