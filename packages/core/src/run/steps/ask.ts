import { own } from "../../common/json.ts";
import { answerField } from "../../graph/check-step.ts";
import type { StepOf } from "../../graph/step.ts";
import type { StepResult } from "../events.ts";
import type { Flow } from "../scheduler.ts";
import { askForFields } from "../values.ts";
import { partsOfTyped } from "./chip-values.ts";
import type { StepInput } from "./step-input.ts";
import { recordStart } from "./step-input.ts";

export function* runAsk(step: StepOf<"ask">, input: StepInput): Flow<StepResult> {
  const { frame, prompt } = input;
  yield* recordStart(input);
  const fallback = step.configuration.answer?.default;
  const field = answerField(step);
  // The question is the step's whole purpose, so a default does not silence it: it stands in for a skipped answer.
  const values = yield* askForFields(frame, [{ ...field, required: field.required && fallback === undefined }], prompt);
  const given = own(values, field.name);
  return { output: partsOfTyped(step.configuration.answer, given === undefined ? fallback : given) };
}
