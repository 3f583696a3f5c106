import { isBelow } from "./address.ts";
import type { StepResult } from "./events.ts";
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
 * Gives a flow's result, or else one with its failure's message under `key`. A limit is not caught, nor is a failure beside a
 * write whose outcome is unknown: those go on up, and a retry resumes the flow.
 */
export function* catchFailure(frame: Frame, start: (frame: Frame) => Flow<StepResult>, key: string): Flow<StepResult> {
  const run = new Supervised(frame.state, frame.supervisor, (supervisor) => start(frame.under(supervisor)), true);
  for (;;) {
    const outcome = yield* run.outcome();
    if (!outcome.error) return outcome.value;
    const { step, message, isLimit } = outcome.error;
    if (!isLimit && (yield* writesAreKnown(frame))) {
      const withdrawn = [...run.branch.questions];
      frame.state.scheduler.abandon(run.branch);
      for (const { slot } of run.passes) for (const at of withdrawn) slot?.endWait(at);
      const value = { [key]: step === frame.step.title ? message : `"${step}" failed. ${message}` };
      return { output: [{ type: "json", value }], caught: true, ...(withdrawn.length > 0 && { withdrawn }) };
    }
    yield* frame.passUp(outcome.error);
    run.resume();
  }
}
