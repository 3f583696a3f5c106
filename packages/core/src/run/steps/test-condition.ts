import type { Json } from "../../common/json.ts";
import type { Condition } from "../../condition/condition.ts";
import type { Compared } from "../../condition/decide.ts";
import { decide, describeCompared } from "../../condition/decide.ts";
import { loneChip } from "../../template/parse.ts";
import type { ChipValues } from "./chip-values.ts";
import { UnfitValue } from "./chip-values.ts";
import { ArgumentFiller } from "./fill-arguments.ts";

/** Adds what it compares to `compared`. It throws `UnfitValue` if the condition cannot be decided. */
export function holds(chips: ChipValues, condition: Condition, compared: Compared[]): boolean {
  const fill = (operand: Json): Json | undefined => {
    const chip = loneChip(operand);
    if (!chip) return new ArgumentFiller(chips).fill(operand);
    const [first, more] = chips.partsOf(chip);
    // What a model wrote stays text, even if it is JSON, so that words can be looked for in it.
    return first?.type === "text" && !more ? first.text : chips.dataOf(chip);
  };
  const { holds: verdict, problem } = decide(condition, fill, compared);
  if (problem === undefined) return verdict;
  throw new UnfitValue(
    `Its condition cannot be decided. ${problem}`,
    "Mend the condition or the value, and start a new run.",
    `Its condition cannot be decided: ${describeCompared(compared.at(-1) as Compared)}. ${problem}`,
  );
}
