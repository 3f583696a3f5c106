import { truncate } from "../../common/names.ts";
import { chipsOf, toolIdOf } from "../../graph/mentions.ts";
import { memoizePerScope, scopeOf } from "../../graph/scopes.ts";
import type { StepOf } from "../../graph/step.ts";
import { textOf } from "../../template/content.ts";
import type { CallIntent } from "../authorize.ts";
import { callTool } from "../call.ts";
import type { StepResult } from "../events.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import type { Finished } from "../scope.ts";
import { ArgumentFiller } from "./fill-arguments.ts";
import type { StepInput } from "./step-input.ts";
import { recordStart, refuseLongText } from "./step-input.ts";

/** The steps of which some chip may take a field, directly or through a list or another step. */
const stepsWithReadFields = memoizePerScope((document, scopeId) => {
  const { nodes } = scopeOf(document, scopeId);
  const sources = nodes.flatMap((step) => chipsOf(step).map(({ type, path }) => (type === "loop" ? step.id : path)));
  return new Set(nodes.some((step) => chipsOf(step).some(({ field }) => field)) ? sources : []);
});

export function* runCall(step: StepOf<"call">, input: StepInput): Flow<StepResult & Finished> {
  const { frame, chips } = input;
  yield* recordStart(input);
  const { tool, version, arguments: given = {} } = step.configuration;
  const filler = new ArgumentFiller(chips);
  const stored = filler.fill(given) ?? {};
  yield* refuseLongText(frame, "arguments", [{ type: "json", value: stored }]);
  const result = yield* callUntilDone(frame, {
    ref: { path: tool, version },
    name: toolIdOf(frame.scope.document, tool),
    stored,
    by: "step",
    templates: filler.templatesOf(given),
    problem: filler.problem,
    ...(stepsWithReadFields(frame.scope.document, frame.scope.scopeId).has(step.id) && { readsFields: true }),
  });
  return filler.warnings.length > 0 ? { ...result, warnings: filler.warnings } : result;
}

/** With no model to tell, a call that goes wrong fails its step. */
export function* callUntilDone(frame: Frame, intent: CallIntent): Flow<Finished> {
  for (;;) {
    const { parts, isError, note, isLimit, outputSchema } = yield* callTool(
      frame.child(frame.nextAddress("call")),
      intent,
      {
        offered: [],
        rehearsing: frame.scope.rehearsing,
      },
    );
    if (!isError) return { output: parts, outputSchema };
    const message = truncate(textOf(parts), 1000);
    yield* frame.failUntilRetried({
      // A model that made the call itself is told what it would have been told without the wait.
      ...(intent.by === "model"
        ? { message }
        : frame.hideFromModel(message, "A call that it makes did not go through.")),
      ...(note && { detail: note }),
      ...(isLimit && { isLimit }),
      fix: "Check the tool's connection, its rules and the call's arguments. A retry makes the call again.",
    });
  }
}
