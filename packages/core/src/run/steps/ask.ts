import { own } from "../../common/json.ts";
import { answerField } from "../../graph/check-step.ts";
import { mayHoldFile } from "../../parameter/metadata.ts";
import { partsOfValue } from "../../template/content.ts";
import type { Flow } from "../scheduler.ts";
import type { StepResult } from "../scope.ts";
import { askForFields } from "../values.ts";
import type { StepInput } from "./run-step.ts";

export function* runAsk({ frame, step, prompt }: StepInput<"ask">): Flow<StepResult> {
  const fallback = step.configuration.answer?.default;
  const field = answerField(step);
  // The question is the step's whole purpose, so a default does not silence it: it stands in for a skipped answer.
  const values = yield* askForFields(frame, [{ ...field, required: field.required && fallback === undefined }], prompt);
  const given = own(values, field.name);
  return { output: partsOfValue(given === undefined ? fallback : given, mayHoldFile(field.type)) };
}
