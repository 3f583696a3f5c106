import { own } from "../../common/json.ts";
import { LIMITS, megabytes } from "../../common/limits.ts";
import { subgraphAt } from "../../graph/mentions.ts";
import { findAsset, scopeOf, scopeTitle } from "../../graph/scopes.ts";
import type { Chip } from "../../template/chip.ts";
import { chipTitle } from "../../template/chip.ts";
import type { Part } from "../../template/content.ts";
import { exceedsTextLimit, partsOfValue, textPart } from "../../template/content.ts";
import { fillTemplate } from "../../template/fill.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import type { ScopeRun } from "../scope.ts";

/** A step about to run, with its prompt filled. */
export interface StepInput {
  frame: Frame;
  prompt: Part[];
  /** The outputs that edges hand over. */
  history: Part[][];
}

/** A step that finishes at once does without this event. */
export function* recordStart({ frame, prompt }: StepInput, system?: string): Flow<void> {
  yield* frame.record({ type: "step.started", at: frame.at, step: frame.step, prompt, system });
}

export function partsOfChip({ document, scopeId, values, outputs }: ScopeRun, chip: Chip): readonly Part[] {
  switch (chip.type) {
    case "param":
      return partsOfValue(
        values.get(chip.path),
        own(scopeOf(document, scopeId).metadata.parameters, chip.path)?.type !== "json",
      );
    case "in":
      return outputs.get(chip.path) ?? [];
    case "asset":
      return partsOfValue(findAsset(document, scopeId, chip.path)?.value);
    default: {
      const subgraphId = subgraphAt(document, chip.path);
      return [textPart(subgraphId === undefined ? chipTitle(chip) : scopeTitle(scopeOf(document, subgraphId)))];
    }
  }
}

export function fillInScope(scope: ScopeRun, template: string): Part[] {
  return fillTemplate(template, (chip) => partsOfChip(scope, chip));
}

export function* refuseLongText(frame: Frame, what: string, parts: readonly Part[]): Flow<void> {
  if (exceedsTextLimit(parts))
    yield* frame.failForGood({
      message: `Its ${what} would be over ${megabytes(LIMITS.textBytes)}, the limit for one text.`,
      fix: "Give it less to work on, and start a new run.",
    });
}
