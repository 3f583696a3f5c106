import { LIMITS } from "../../common/limits.ts";
import { truncate } from "../../common/names.ts";
import type { Compared } from "../../condition/decide.ts";
import { describeCompared } from "../../condition/decide.ts";
import type { Repeat, Step } from "../../graph/step.ts";
import { LOOP_DEFAULTS } from "../../graph/step.ts";
import type { Part } from "../../template/content.ts";
import { childAddress } from "../address.ts";
import type { StepResult } from "../events.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import { ChipValues, partsOfData, UnfitValue } from "./chip-values.ts";
import type { RunOnce } from "./each.ts";
import { holds } from "./test-condition.ts";

/** Returns once a retry has allowed more rounds. */
function* failAtMax(frame: Frame, rounds: number, compared: Compared[]): Flow<void> {
  const message = `Its condition did not hold after ${rounds === 1 ? "1 round" : `${rounds} rounds`}.`;
  const detail = `${message} It last compared ${truncate(compared.map(describeCompared).join("; "), 1000)}.`;
  if (rounds < LIMITS.rounds)
    yield* frame.failUntilRetried({ message, detail, fix: "Retry to allow it as many again." });
  else yield* frame.failForGood({ message, detail, fix: "No step may have more. Mend it, and start a new run." });
}

export function* runRepeat(frame: Frame, step: Step, repeat: Repeat, runOnce: RunOnce): Flow<StepResult> {
  const { until, max = LOOP_DEFAULTS.max, atMax = "fail" } = repeat;
  yield* frame.record({ type: "step.started", at: frame.at, step: frame.step, prompt: [] });
  let last: Part[] = [];
  for (let number = 1; ; number++) {
    const loop = { last, number: partsOfData(frame.state, number) };
    const round = frame.pass(childAddress(frame.at, "round", number - 1), loop, { name: `round ${number}` });
    const result = yield* runOnce(round);
    last = loop.last = result.output;

    const compared: Compared[] = [];
    let verdict: boolean | UnfitValue;
    try {
      verdict = holds(new ChipValues(round, step), until, compared);
    } catch (error) {
      if (!(error instanceof UnfitValue)) throw error;
      verdict = error;
    }
    // The round is stored even if it cannot be judged, so that the trace shows what it gave.
    yield* round.record({ type: "step.finished", at: round.at, step: round.step, ...result, compared });
    if (verdict instanceof UnfitValue) throw verdict;
    if (verdict) return { output: last };
    if (number % max !== 0 && number < LIMITS.rounds) continue;
    if (atMax === "continue")
      return {
        output: last,
        warnings: [`Its condition did not hold by round ${number}, whose output goes on.`],
      };
    yield* failAtMax(frame, number, compared);
  }
}
