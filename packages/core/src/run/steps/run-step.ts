import type { Step, StepHandlers } from "../../graph/step.ts";
import { handleStep } from "../../graph/step.ts";
import type { Part } from "../../template/content.ts";
import { joinOutputs } from "../../template/content.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import type { StepResult } from "../scope.ts";
import { runAsk } from "./ask.ts";
import { runCall } from "./call.ts";
import { runGenerate } from "./generate.ts";
import { runPlan } from "./plan.ts";
import { runRoute } from "./route.ts";
import type { StepInput } from "./step-input.ts";
import { fillInScope, recordStart, refuseLongText } from "./step-input.ts";

const STEP_FLOWS: StepHandlers<[StepInput], Flow<StepResult>> = {
  // biome-ignore lint/correctness/useYield: it waits for nothing.
  *compose({ configuration }, { prompt, history }) {
    return { output: configuration.prompt === "" ? joinOutputs(history) : prompt };
  },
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

export function* runStep(frame: Frame, step: Step, history: Part[][]): Flow<StepResult> {
  const prompt = fillInScope(frame.scope, step.configuration.prompt);
  yield* refuseLongText(frame, "filled prompt", prompt);
  return yield* handleStep(STEP_FLOWS, step, { frame, prompt, history });
}
