import { LIMITS, megabytes } from "../../common/limits.ts";
import type { Part } from "../../template/content.ts";
import { exceedsTextLimit } from "../../template/content.ts";
import type { Failure } from "../events.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import type { ChipValues } from "./chip-values.ts";
import { UnfitValue } from "./chip-values.ts";

/** A step about to run, with its prompt filled. */
export interface StepInput {
  frame: Frame;
  chips: ChipValues;
  prompt: Part[];
  /** The outputs that edges hand over. */
  history: Part[][];
}

/** A step that finishes at once does without this event. */
export function* recordStart({ frame, prompt }: StepInput, system?: string): Flow<void> {
  yield* frame.record({ type: "step.started", at: frame.at, step: frame.step, prompt, system });
}

export function longTextFailure(what: string): Failure {
  return {
    message: `Its ${what} would be over ${megabytes(LIMITS.textBytes)}, the limit for one text.`,
    fix: "Give it less to work on, and start a new run.",
    isLimit: true,
  };
}

export function* refuseLongText(frame: Frame, what: string, parts: readonly Part[]): Flow<void> {
  if (exceedsTextLimit(parts)) yield* frame.failForGood(longTextFailure(what));
}

/** Makes an unfit value in a flow the failure of its frame. */
export function* failIfUnfit<T>(frame: Frame, flow: Flow<T>): Flow<T> {
  try {
    return yield* flow;
  } catch (error) {
    if (!(error instanceof UnfitValue)) throw error;
    const { message, detail, fix } = error;
    return yield* frame.failForGood({ message, detail, fix });
  }
}
