import type { Step, StepHandlers } from "../../graph/step.ts";
import { handleStep, loopOf } from "../../graph/step.ts";
import type { Part } from "../../template/content.ts";
import type { StepResult } from "../events.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import { runAsk } from "./ask.ts";
import { runCall } from "./call.ts";
import { ChipValues } from "./chip-values.ts";
import { runCompose } from "./compose.ts";
import type { RunOnce } from "./each.ts";
import { runEach } from "./each.ts";
import { runGenerate } from "./generate.ts";
import { runPlan } from "./plan.ts";
import { runRepeat } from "./repeat.ts";
import { runRoute } from "./route.ts";
import type { StepInput } from "./step-input.ts";
import { failIfUnfit, recordStart, refuseLongText } from "./step-input.ts";

const STEP_FLOWS: StepHandlers<[StepInput], Flow<StepResult>> = {
  compose: runCompose,
  generate: runGenerate,
  plan: runPlan,
  ask: runAsk,
  call: runCall,
  route: runRoute,
  *placeholder(_step, input) {
    yield* recordStart(input);
    return yield* input.frame.failForGood({
      message: "It is a placeholder for an imported step that Slotwork lacks.",
      fix: "Turn it into a real step in the editor, and start a new run.",
    });
  },
};

function* runOnce(frame: Frame, step: Step, history: Part[][]): Flow<StepResult> {
  const chips = new ChipValues(frame, step);
  const prompt = chips.fill(step.configuration.prompt);
  yield* refuseLongText(frame, "filled prompt", prompt);
  return yield* handleStep(STEP_FLOWS, step, { frame, chips, prompt, history });
}

function* checked(frame: Frame, flow: Flow<StepResult>): Flow<StepResult> {
  const result = yield* failIfUnfit(frame, flow);
  yield* refuseLongText(frame, "output", result.output);
  return result;
}

/** Runs a step once, for each of its items, or in rounds. */
export function runStep(frame: Frame, step: Step, history: Part[][]): Flow<StepResult> {
  const { each, repeat } = loopOf(step);
  const once: RunOnce = (inner) => checked(inner, runOnce(inner, step, history));
  if (each) return checked(frame, runEach(frame, step, each, once));
  return repeat ? checked(frame, runRepeat(frame, step, repeat, once)) : once(frame);
}
