import type { JsonObject } from "../common/json.ts";
import { nestsTooDeep, TOO_DEEP } from "../common/json.ts";
import { LIMITS, megabytes } from "../common/limits.ts";
import { tryParseJson } from "../common/parse-json.ts";
import { exceedsTextLimit, textPart } from "../template/content.ts";
import { rejection } from "../visibility/gate.ts";
import type { Admitted } from "../visibility/verdict.ts";
import type { CallIntent } from "./authorize.ts";
import { Authorization } from "./authorize.ts";
import type { EventOf, GraphTarget, ModelCall, OfferedTool, ToolAnswers, ToolQuestions, ToolResult } from "./events.ts";
import type { Place } from "./place.ts";
import type { Flow } from "./scheduler.ts";
import { runScope } from "./scope.ts";
import { askForFields, Values } from "./values.ts";

export interface CallOutcome extends ToolResult {
  /** For people: why the call did not go through. */
  note?: string;
}

export interface CallSetting {
  offered: OfferedTool[];
  rehearsing: boolean;
}

function* finishCall(place: Place, outcome: CallOutcome): Flow<CallOutcome> {
  return yield* place.record({ type: "call.finished", at: place.next("x"), ...outcome });
}

function errorOutcome(message: string, note?: string): CallOutcome {
  return { parts: [textPart(message)], isError: true, note };
}

function* runGraph(
  place: Place,
  target: GraphTarget,
  { effective, deferred }: Admitted,
  rehearsing: boolean,
): Flow<CallOutcome> {
  const { scope, state, supervisor } = place;
  if (scope.depth >= LIMITS.callDepth)
    return errorOutcome(`Graphs may call each other at most ${LIMITS.callDepth} levels deep.`);
  const parts = yield* runScope({
    state,
    supervisor,
    at: place.at,
    document: target.snapshot ? state.findDocument(target.snapshot) : scope.document,
    scopeId: target.scopeId,
    values: new Values(effective, deferred),
    trusted: scope.trusted,
    outputs: new Map(),
    depth: scope.depth + 1,
    rehearsing,
  });
  return exceedsTextLimit(parts)
    ? errorOutcome(`A tool's result may be at most ${megabytes(LIMITS.textBytes)}.`)
    : { parts, isError: false };
}

function* answerTool(place: Place, { questions, state }: ToolQuestions): Flow<ToolAnswers> {
  const answers: [string, JsonObject][] = [];
  for (const { key, message, fields } of questions)
    answers.push([key, yield* askForFields(place, fields, [textPart(message)])]);
  return { answers: Object.fromEntries(answers), state };
}

const MOST_TOOL_QUESTIONS = 10;

export function* callTool(place: Place, intent: CallIntent, { offered, rehearsing }: CallSetting): Flow<CallOutcome> {
  const authorization = new Authorization(place, intent);
  let resume = intent.asked && (yield* answerTool(place, intent.asked));
  let pauses = 0;
  const { scheduler, looseEnds } = place.state;
  for (;;) {
    const authorized = yield* authorization.run();
    if ("refused" in authorized) return yield* finishCall(place, errorOutcome(authorized.refused, authorized.reason));
    // The rules may have changed while this branch was paused.
    if (scheduler.takeResumed()) continue;
    const { admitted, tool } = authorized;
    if (tool.graph) return yield* finishCall(place, yield* runGraph(place, tool.graph, admitted, rehearsing));
    if (tool.outside && rehearsing) {
      return yield* finishCall(place, {
        parts: [textPart(`(Rehearsal: the call to ${tool.title} was not sent.)`)],
        isError: false,
        note: "Shown, not sent: this is a rehearsal.",
      });
    }

    const at = place.next("x");
    // Committed first, so that whoever takes the run over knows that the call may have gone out.
    const sent = tool.repeatable
      ? undefined
      : yield* place.record<EventOf<"call.sent" | "call.stale">>({ type: "call.sent", at });
    if (sent?.type === "call.stale" || scheduler.takeResumed()) continue;
    if (sent) looseEnds.set(at, `Its call of ${tool.title} was sent and has no result. It may have taken effect.`);
    const ended = yield* place.perform<"call.finished" | "call.lost" | "call.paused" | "call.stale">("call.finished", {
      kind: "invoke",
      at,
      site: place.site,
      tool,
      arguments: admitted.effective,
      resume,
      offered,
    });
    if (ended.type === "call.finished") return ended;
    if (ended.type === "call.stale") continue;
    if (ended.type === "call.paused") {
      if (++pauses > MOST_TOOL_QUESTIONS)
        return yield* finishCall(
          place,
          errorOutcome(`The tool was still asking for input after ${MOST_TOOL_QUESTIONS} rounds.`),
        );
      resume = yield* answerTool(place, ended);
      looseEnds.delete(at);
      continue;
    }
    const { answer, by } = yield* place.ask({
      kind: "outcome",
      fields: [],
      tool: tool.title,
      effective: admitted.effective,
      reason: ended.reason,
    });
    looseEnds.delete(at);
    if (answer.decision === "skip") {
      return yield* finishCall(place, {
        parts: [textPart("The outcome of this call is unknown. It may have taken effect; do not repeat it.")],
        isError: false,
        note: `Skipped by ${by}.`,
      });
    }
  }
}

/** Answers a model's call. Whatever is wrong with it is told to the model, which may try again. */
export function* answerModelCall(place: Place, call: ModelCall, setting: CallSetting): Flow<CallOutcome> {
  const declared = setting.offered.find(({ name }) => name === call.name);
  const stored = call.input.trim() === "" ? {} : tryParseJson(call.input);
  if (declared && stored !== undefined && !nestsTooDeep(stored))
    return yield* callTool(place, { ref: declared.ref, name: call.name, stored, by: "model", declared }, setting);
  const names = setting.offered.map(({ name }) => name).join(", ") || "none";
  const message = !declared
    ? `There is no tool "${call.name}". The tools are: ${names}.`
    : stored === undefined
      ? "The arguments are not valid JSON. Send them again."
      : TOO_DEEP;
  yield* place.record({
    type: "call.checked",
    at: place.next("k"),
    name: call.name,
    stored: call.input,
    verdict: rejection(message),
  });
  return yield* finishCall(place, errorOutcome(message));
}
