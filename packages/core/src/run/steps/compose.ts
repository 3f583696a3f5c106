import { nestsTooDeep, TOO_DEEP } from "../../common/json.ts";
import type { StepOf } from "../../graph/step.ts";
import { joinOutputs, partsOfValue } from "../../template/content.ts";
import type { StepResult } from "../events.ts";
import type { Flow } from "../scheduler.ts";
import { partsOfData, UnfitValue } from "./chip-values.ts";
import { ArgumentFiller } from "./fill-arguments.ts";
import type { StepInput } from "./step-input.ts";
import { refuseLongText } from "./step-input.ts";

export function* runCompose({ configuration }: StepOf<"compose">, input: StepInput): Flow<StepResult> {
  const { frame, chips, prompt, history } = input;
  if (configuration.value === undefined) return { output: configuration.prompt === "" ? joinOutputs(history) : prompt };
  const filler = new ArgumentFiller(chips);
  const value = filler.fill(configuration.value);
  yield* refuseLongText(frame, "output", partsOfValue(value));
  if (filler.problem) throw new UnfitValue(filler.problem, "Mend the JSON that it builds, and start a new run.");
  if (nestsTooDeep(value)) throw new UnfitValue(TOO_DEEP, "Build flatter JSON, and start a new run.");
  return { output: partsOfData(frame.state, value), ...(filler.warnings.length > 0 && { warnings: filler.warnings }) };
}
