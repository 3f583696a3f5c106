import type { Json } from "../../common/json.ts";
import { isObject, mapValues } from "../../common/json.ts";
import { truncate } from "../../common/names.ts";
import { toolIdOf } from "../../graph/mentions.ts";
import { textOf, valueOfParts } from "../../template/content.ts";
import type { CallIntent } from "../authorize.ts";
import { callTool } from "../call.ts";
import type { Place } from "../place.ts";
import type { Flow } from "../scheduler.ts";
import type { ScopeRun, StepResult } from "../scope.ts";
import type { StepInput } from "./run-step.ts";
import { fillInScope, refuseLongText } from "./run-step.ts";

function fillArguments(scope: ScopeRun, value: Json): Json | undefined {
  if (typeof value === "string") return value === "" ? value : valueOfParts(fillInScope(scope, value));
  if (Array.isArray(value)) return value.map((item) => fillArguments(scope, item)).filter((item) => item !== undefined);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(mapValues(value, (item) => fillArguments(scope, item))).filter(
      (entry): entry is [string, Json] => entry[1] !== undefined,
    ),
  );
}

export function* runCall({ place, step }: StepInput<"call">): Flow<StepResult> {
  const { tool, version } = step.configuration;
  const stored = fillArguments(place.scope, step.configuration.arguments ?? {}) ?? {};
  yield* refuseLongText(place, "arguments", [{ type: "json", value: stored }]);
  return yield* callUntilDone(place, {
    ref: { path: tool, version },
    name: toolIdOf(place.scope.document, tool),
    stored,
    by: "step",
  });
}

/** With no model to tell, a call that goes wrong fails its step. */
export function* callUntilDone(place: Place, intent: CallIntent): Flow<StepResult> {
  for (;;) {
    const { parts, isError, note } = yield* callTool(place.child(place.next("c")), intent, {
      offered: [],
      rehearsing: place.scope.rehearsing,
    });
    if (!isError) return { output: parts };
    const message = truncate(textOf(parts), 1000);
    yield* place.fail({
      // A model that made the call itself is told what it would have been told without the wait.
      ...(intent.by === "model" ? { message } : place.discreetly(message, "A call that it makes did not go through.")),
      ...(note && { detail: note }),
      fix: "Check the call's arguments and the tool's rules. A retry makes the call again.",
    });
  }
}
