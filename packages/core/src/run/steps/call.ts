import { truncate } from "../../common/names.ts";
import { toolIdOf } from "../../graph/mentions.ts";
import type { StepOf } from "../../graph/step.ts";
import { textOf } from "../../template/content.ts";
import type { CallIntent } from "../authorize.ts";
import { callTool } from "../call.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import type { StepResult } from "../scope.ts";
import { ArgumentFiller } from "./fill-arguments.ts";
import type { StepInput } from "./step-input.ts";
import { recordStart, refuseLongText } from "./step-input.ts";

export function* runCall(step: StepOf<"call">, input: StepInput): Flow<StepResult> {
  const { frame } = input;
  yield* recordStart(input);
  const { tool, version, arguments: given = {} } = step.configuration;
  const filler = new ArgumentFiller(frame.scope);
  const stored = filler.fill(given) ?? {};
  yield* refuseLongText(frame, "arguments", [{ type: "json", value: stored }]);
  const result = yield* callUntilDone(frame, {
    ref: { path: tool, version },
    name: toolIdOf(frame.scope.document, tool),
    stored,
    by: "step",
    templates: filler.templatesOf(given),
    problem: filler.problem,
  });
  return filler.warnings.length > 0 ? { ...result, warnings: filler.warnings } : result;
}

/** With no model to tell, a call that goes wrong fails its step. */
export function* callUntilDone(frame: Frame, intent: CallIntent): Flow<StepResult> {
  for (;;) {
    const { parts, isError, note } = yield* callTool(frame.child(frame.nextAddress("call")), intent, {
      offered: [],
      rehearsing: frame.scope.rehearsing,
    });
    if (!isError) return { output: parts };
    const message = truncate(textOf(parts), 1000);
    yield* frame.failUntilRetried({
      // A model that made the call itself is told what it would have been told without the wait.
      ...(intent.by === "model"
        ? { message }
        : frame.hideFromModel(message, "A call that it makes did not go through.")),
      ...(note && { detail: note }),
      fix: "Check the tool's connection, its rules and the call's arguments. A retry makes the call again.",
    });
  }
}
