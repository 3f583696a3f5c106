import type { Json } from "../../common/json.ts";
import { LIMITS } from "../../common/limits.ts";
import type { Each, Step } from "../../graph/step.ts";
import { LOOP_DEFAULTS } from "../../graph/step.ts";
import { isFileRef } from "../../parameter/file-value.ts";
import { tooManyItems } from "../../parameter/values.ts";
import { chipTitle } from "../../template/chip.ts";
import type { Part } from "../../template/content.ts";
import { loneChip } from "../../template/parse.ts";
import { describeFields } from "../../template/pick-field.ts";
import { childAddress } from "../address.ts";
import { catchFailure } from "../catch-failure.ts";
import type { StepResult } from "../events.ts";
import type { Frame } from "../frame.ts";
import type { Flow, Latch } from "../scheduler.ts";
import { waitForAll } from "../scheduler.ts";
import { Slot, Slots } from "../slots.ts";
import { ChipValues, dataOfOutput, partsOfData, UnfitValue } from "./chip-values.ts";
import { ArgumentFiller } from "./fill-arguments.ts";
import { longTextFailure } from "./step-input.ts";

/** Runs a step's own work once, in the frame of an item or a round. */
export type RunOnce = (frame: Frame) => Flow<StepResult>;

const MEND_LIST = "Give it a list, and start a new run.";

/** A chip that gives nothing is an empty list. */
function itemsOf(chips: ChipValues, list: Each["in"]): Part[][] {
  const { frame } = chips;
  const chip = loneChip(list);
  const filler = new ArgumentFiller(chips);
  const given = (chip ? chips.dataOf(chip) : filler.fill(list)) ?? [];
  if (filler.problem) throw new UnfitValue(filler.problem, MEND_LIST);
  const files = chip ? chips.partsOf(chip).filter(({ type }) => type === "file") : [];
  const values = isFileRef(given) && files.length === 1 ? [given] : given;
  if (!Array.isArray(values)) {
    const cause = `"${chip ? chipTitle(chip) : list}" is not a list. ${describeFields(values)}`;
    const { message, detail } = frame.hideFromModel(cause, "What it should go through is not a list.");
    throw new UnfitValue(message, MEND_LIST, detail);
  }
  // A file's own part says how it is to be read.
  return files.length === values.length
    ? files.map((file) => [file])
    : values.map((value) => partsOfData(frame.state, value));
}

class ListRun {
  private readonly results: Json[] = [];
  private length = 0;
  private failures = 0;

  constructor(
    private readonly frame: Frame,
    private readonly each: Each,
    private readonly runOnce: RunOnce,
  ) {}

  *run(items: Part[][]): Flow<StepResult> {
    const { frame } = this;
    yield* frame.record({ type: "step.started", at: frame.at, step: frame.step, prompt: [], items: items.length });
    const slots = new Slots(frame.state.scheduler, this.each.concurrency ?? LOOP_DEFAULTS.concurrency);
    const started: Latch<void>[] = [];
    for (const [index, item] of items.entries()) {
      const slot = new Slot(slots);
      yield* slot.take();
      // The rest is not worth sending if the results cannot be kept.
      if (this.length > LIMITS.textBytes) yield* frame.failForGood(longTextFailure("results together"));
      started.push(frame.spawn(this.runItem(index, item, slot)));
    }
    yield* waitForAll(started);
    const warning = `${this.failures} of ${items.length} items failed. Each has an "error" in its place.`;
    return {
      output: [{ type: "json", value: this.results }],
      ...(this.failures > 0 && { warnings: [warning] }),
    };
  }

  private *runItem(index: number, item: Part[], slot: Slot): Flow<void> {
    const loop = { item, number: partsOfData(this.frame.state, index + 1) };
    const frame = this.frame.pass(childAddress(this.frame.at, "item", index), loop, {
      name: `item ${index + 1}`,
      slot,
    });
    const result = yield* this.each.onError === "continue"
      ? catchFailure(frame, this.runOnce, "error")
      : this.runOnce(frame);
    const { output, caught } = yield* frame.record({
      type: "step.finished",
      at: frame.at,
      step: frame.step,
      ...result,
    });
    this.results[index] = dataOfOutput(frame.state, output);
    this.length += JSON.stringify(this.results[index]).length;
    if (caught) this.failures++;
    slot.leave();
  }
}

export function* runEach(frame: Frame, step: Step, each: Each, runOnce: RunOnce): Flow<StepResult> {
  const items = itemsOf(new ChipValues(frame, step), each.in);
  if (items.length > LIMITS.listItems)
    yield* frame.failForGood({
      message: `Its list has ${items.length.toLocaleString("en")} items. ${tooManyItems()}`,
      fix: "Divide the list, or run it as a batch.",
      isLimit: true,
    });
  return yield* new ListRun(frame, each, runOnce).run(items);
}
