import { own } from "../../common/json.ts";
import { LIMITS, megabytes } from "../../common/limits.ts";
import { subgraphAt } from "../../graph/mentions.ts";
import { findAsset, scopeOf, scopeTitle } from "../../graph/scopes.ts";
import type { Step, StepOf, StepType } from "../../graph/step.ts";
import { chipTitle } from "../../template/chip.ts";
import type { Part } from "../../template/content.ts";
import { exceedsTextLimit, joinOutputs, partsOfValue, textOf, textPart } from "../../template/content.ts";
import { fillTemplate } from "../../template/fill.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import type { ScopeRun, StepResult } from "../scope.ts";
import { runAsk } from "./ask.ts";
import { runCall } from "./call.ts";
import { runGenerate } from "./generate.ts";
import { runPlan } from "./plan.ts";
import { routeByMatch, routeByModel } from "./route.ts";

export function fillInScope(scope: ScopeRun, template: string): Part[] {
  const { document, scopeId } = scope;
  return fillTemplate(template, (chip) => {
    switch (chip.type) {
      case "param":
        return partsOfValue(
          scope.values.get(chip.path),
          own(scopeOf(document, scopeId).metadata.parameters, chip.path)?.type !== "json",
        );
      case "in":
        return scope.outputs.get(chip.path) ?? [];
      case "asset":
        return partsOfValue(findAsset(document, scopeId, chip.path)?.value);
      default: {
        const subgraphId = subgraphAt(document, chip.path);
        return [textPart(subgraphId === undefined ? chipTitle(chip) : scopeTitle(scopeOf(document, subgraphId)))];
      }
    }
  });
}

/** A step about to run, with its prompt filled. */
export interface StepInput<Type extends StepType> {
  frame: Frame;
  step: StepOf<Type>;
  prompt: Part[];
  /** The outputs that edges hand over. */
  history: Part[][];
}

export function* refuseLongText(frame: Frame, what: string, parts: readonly Part[]): Flow<void> {
  if (exceedsTextLimit(parts))
    yield* frame.failForGood({
      message: `Its ${what} would be over ${megabytes(LIMITS.textBytes)}, the limit for one text.`,
      fix: "Give it less to work on, and start a new run.",
    });
}

export function* runStep(frame: Frame, step: Step, history: Part[][]): Flow<StepResult> {
  const prompt = fillInScope(frame.scope, step.configuration.prompt);
  yield* refuseLongText(frame, "filled prompt", prompt);
  // These two finish at once, so they store no start.
  if (step.type === "compose") return { output: step.configuration.prompt === "" ? joinOutputs(history) : prompt };
  if (step.type === "route" && step.configuration.by !== "model")
    return yield* routeByMatch({ frame, step, prompt, history });

  const system =
    step.type === "generate" && step.configuration.system
      ? textOf(fillInScope(frame.scope, step.configuration.system))
      : undefined;
  yield* frame.record({ type: "step.started", at: frame.at, step: frame.step, prompt, system });
  const input = { frame, prompt, history };
  switch (step.type) {
    case "generate":
      return yield* runGenerate({ ...input, step }, system);
    case "plan":
      return yield* runPlan({ ...input, step });
    case "ask":
      return yield* runAsk({ ...input, step });
    case "call":
      return yield* runCall({ ...input, step });
    case "route":
      return yield* routeByModel({ ...input, step });
    case "placeholder":
      return yield* frame.failForGood({
        message: "It is a placeholder for an imported step that Slotwork lacks.",
        fix: "Turn it into a real step in the editor, and start a new run.",
      });
  }
}
