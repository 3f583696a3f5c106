import type { Json } from "../../common/json.ts";
import { isObject, mapValues } from "../../common/json.ts";
import { LIMITS } from "../../common/limits.ts";
import { truncate } from "../../common/names.ts";
import { toolIdOf } from "../../graph/mentions.ts";
import type { StepOf } from "../../graph/step.ts";
import { textOf, valueOfParts } from "../../template/content.ts";
import type { CallIntent } from "../authorize.ts";
import { callTool } from "../call.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import type { ScopeRun, StepResult } from "../scope.ts";
import type { StepInput } from "./step-input.ts";
import { fillInScope, recordStart, refuseLongText } from "./step-input.ts";

function fillArguments(scope: ScopeRun, value: Json, filled = { length: 0 }): Json | undefined {
  if (typeof value === "string") {
    // The caller refuses arguments over the limit, so the rest need not be built.
    if (value === "" || filled.length > LIMITS.textBytes) return "";
    const parts = fillInScope(scope, value);
    filled.length += textOf(parts).length;
    return valueOfParts(parts);
  }
  if (Array.isArray(value))
    return value.map((item) => fillArguments(scope, item, filled)).filter((item) => item !== undefined);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(mapValues(value, (item) => fillArguments(scope, item, filled))).filter(
      (entry): entry is [string, Json] => entry[1] !== undefined,
    ),
  );
}

export function* runCall(step: StepOf<"call">, input: StepInput): Flow<StepResult> {
  const { frame } = input;
  yield* recordStart(input);
  const { tool, version } = step.configuration;
  const stored = fillArguments(frame.scope, step.configuration.arguments ?? {}) ?? {};
  yield* refuseLongText(frame, "arguments", [{ type: "json", value: stored }]);
  return yield* callUntilDone(frame, {
    ref: { path: tool, version },
    name: toolIdOf(frame.scope.document, tool),
    stored,
    by: "step",
  });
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
