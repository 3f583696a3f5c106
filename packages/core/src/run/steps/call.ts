import { truncate } from "../../common/names.ts";
import { MAIN_SCOPE } from "../../graph/document.ts";
import { chipsOf, toolIdOf } from "../../graph/mentions.ts";
import { memoizePerScope, scopeIds, scopeOf } from "../../graph/scopes.ts";
import type { StepOf } from "../../graph/step.ts";
import { textOf } from "../../template/content.ts";
import type { CallIntent } from "../authorize.ts";
import { callTool } from "../call.ts";
import type { StepResult } from "../events.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import { ArgumentFiller } from "./fill-arguments.ts";
import type { StepInput } from "./step-input.ts";
import { recordStart, refuseLongText } from "./step-input.ts";

const takesFields = memoizePerScope((document) =>
  scopeIds(document).some((id) => scopeOf(document, id).nodes.some((step) => chipsOf(step).some(({ field }) => field))),
);

export function* runCall(step: StepOf<"call">, input: StepInput): Flow<StepResult> {
  const { frame, chips } = input;
  yield* recordStart(input);
  const { tool, version, arguments: given = {} } = step.configuration;
  const filler = new ArgumentFiller(chips);
  const stored = filler.fill(given) ?? {};
  yield* refuseLongText(frame, "arguments", [{ type: "json", value: stored }]);
  const { outputSchemas } = frame.state;
  const wantsSchema = takesFields(frame.scope.document, MAIN_SCOPE) && !outputSchemas.has(step);
  const result = yield* callUntilDone(frame, {
    ref: { path: tool, version },
    name: toolIdOf(frame.scope.document, tool),
    stored,
    by: "step",
    templates: filler.templatesOf(given),
    problem: filler.problem,
    ...(wantsSchema && { onOutputSchema: (schema) => outputSchemas.set(step, schema) }),
  });
  return filler.warnings.length > 0 ? { ...result, warnings: filler.warnings } : result;
}

/** With no model to tell, a call that goes wrong fails its step. */
export function* callUntilDone(frame: Frame, call: CallIntent): Flow<StepResult> {
  const intent: CallIntent = { ...call, lastEdit: {} };
  for (;;) {
    const { parts, isError, note, isLimit } = yield* callTool(frame.child(frame.nextAddress("call")), intent, {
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
      ...(isLimit && { isLimit }),
      fix: "Check the tool's connection, its rules and the call's arguments. A retry makes the call again.",
    });
  }
}
