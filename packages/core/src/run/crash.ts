import { childAddress, isAddressOf, ROOT_ADDRESS } from "./address.ts";
import type { EventOf, Failure, RunEvent } from "./events.ts";
import { ReplayError } from "./replay.ts";
import { RunLimitError } from "./run-size.ts";
import type { RunSetup } from "./work.ts";

/** Workers keep dying or freezing while they have this run. */
export class TakeoverError extends Error {
  constructor(takeovers: number) {
    super(`${takeovers} workers in a row died or froze while they had this run, so it was stopped.`);
  }
}

function failureOf(error: unknown): Failure {
  if (error instanceof RunLimitError)
    return { message: error.message, fix: "Give it less to do, or divide the work among several runs." };
  if (error instanceof TakeoverError)
    return {
      message: error.message,
      fix: "The workers' logs show how each of them ended. Give the run less to work on, or retry it once they are mended.",
    };
  if (!(error instanceof ReplayError))
    return {
      message: "Slotwork met an internal error.",
      fix: "Retry. If it fails again, the worker's log has the cause under this run's id.",
    };
  const message = "Its stored events do not fit this version of Slotwork, so it was stopped before it did any more.";
  return {
    message,
    detail: `${message} ${error.message}`,
    fix: "Keep the run and report this: it can be retried once Slotwork is mended. A new run would send its writes again.",
  };
}

/** The event that ends a run when the engine itself cannot go on. `lastSeq` is the number of the event before it. */
export function crashEvent(setup: RunSetup, lastSeq: number, error: unknown): EventOf<"run.failed"> {
  return {
    type: "run.failed",
    at: childAddress(ROOT_ADDRESS, "crash", lastSeq),
    error: { at: ROOT_ADDRESS, step: setup.start.tool.title, ...failureOf(error) },
  };
}

export function isCrash({ type, at }: RunEvent): boolean {
  return type === "run.failed" && isAddressOf(at, "crash");
}
