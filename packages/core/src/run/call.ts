import type { JsonObject } from "../common/json.ts";
import { nestsTooDeep, TOO_DEEP } from "../common/json.ts";
import { LIMITS, megabytes } from "../common/limits.ts";
import { repeatedKeyProblem, tryParseJson } from "../common/parse-json.ts";
import { scopeSignature } from "../graph/scope-signature.ts";
import { exceedsTextLimit, textPart } from "../template/content.ts";
import type { Admitted } from "../visibility/verdict.ts";
import { rejection } from "../visibility/verdict.ts";
import type { Address } from "./address.ts";
import type { Authorized, CallIntent } from "./authorize.ts";
import { Authorization } from "./authorize.ts";
import { standInFor } from "./cases/stand-in.ts";
import { waitForGrant } from "./connect.ts";
import type { EventOf, GraphTarget, ModelCall, OfferedTool, ToolAnswers, ToolQuestions, ToolResult } from "./events.ts";
import type { Frame } from "./frame.ts";
import type { Flow } from "./scheduler.ts";
import { Latch } from "./scheduler.ts";
import { runScope } from "./scope.ts";
import { askForFields, Values } from "./values.ts";
import type { InvokeWork } from "./work.ts";

export interface CallOutcome extends ToolResult {
  /** For people: why the call did not go through. */
  note?: string;
  isLimit?: true;
  isStandIn?: true;
}

export interface CallSetting {
  offered: OfferedTool[];
  rehearsing: boolean;
}

function* finishCall(frame: Frame, outcome: CallOutcome): Flow<CallOutcome> {
  return yield* frame.record({ type: "call.finished", at: frame.nextAddress("execution"), ...outcome });
}

function errorOutcome(message: string, note?: string): CallOutcome {
  return { parts: [textPart(message)], isError: true, note };
}

function limitOutcome(message: string): CallOutcome {
  return { ...errorOutcome(message), isLimit: true };
}

function* runGraph(
  frame: Frame,
  target: GraphTarget,
  { effective, deferred }: Admitted,
  { by }: CallIntent,
  rehearsing: boolean,
): Flow<CallOutcome> {
  const { scope, state, supervisor } = frame;
  if (scope.depth >= LIMITS.callDepth)
    return limitOutcome(`Graphs may call each other at most ${LIMITS.callDepth} levels deep.`);
  const document = target.snapshot ? state.findDocument(target.snapshot) : scope.document;
  const parts = yield* runScope({
    state,
    supervisor,
    at: frame.at,
    document,
    scopeId: target.scopeId,
    values: new Values(effective, deferred, scopeSignature(document, target.scopeId).fields),
    trusted: scope.trusted,
    results: new Map(),
    depth: scope.depth + 1,
    isCalledByModel: scope.isCalledByModel || by === "model",
    rehearsing,
  });
  return exceedsTextLimit(parts)
    ? limitOutcome(`A tool's result may be at most ${megabytes(LIMITS.textBytes)}.`)
    : { parts, isError: false };
}

function* answerTool(frame: Frame, { questions, state }: ToolQuestions): Flow<ToolAnswers> {
  const answers: [string, JsonObject][] = [];
  for (const { key, message, fields } of questions) {
    const defaults = Object.fromEntries(
      fields.flatMap((field) => (field.default === undefined ? [] : [[field.name, field.default]])),
    );
    answers.push([key, { ...defaults, ...(yield* askForFields(frame, fields, [textPart(message)])) }]);
  }
  return { answers: Object.fromEntries(answers), state };
}

const MOST_TOOL_QUESTIONS = 10;

type Execution = EventOf<"call.finished" | "call.lost" | "call.paused" | "call.stale">;

function noteUnfinished({ state }: Frame, at: Address, title: string): void {
  state.unfinishedCalls.set(at, `Its call of ${title} was sent and has no result. It may have taken effect.`);
}

/** Sends a call once. `call.stale` means that it must pass the gate again first. */
function* execute(frame: Frame, call: Omit<InvokeWork, "kind" | "at" | "site">): Flow<Execution> {
  const at = frame.nextAddress("execution");
  const { repeatable, title } = call.tool;
  if (!repeatable) {
    // Committed first, so that whoever takes the run over knows that the call may have gone out.
    const sent = yield* frame.record<EventOf<"call.sent" | "call.stale">>({ type: "call.sent", at });
    if (sent.type === "call.stale" || frame.justResumed) return { type: "call.stale", at };
    noteUnfinished(frame, at, title);
    frame.state.openWrites.set(at, new Latch());
  }
  return yield* frame.perform<Execution["type"]>("call.finished", { kind: "invoke", at, site: frame.site, ...call });
}

/** Waits for a call that was sent before the run began. After a restart it waits again, and sends nothing. */
function* collect(frame: Frame, call: Omit<InvokeWork, "kind" | "at" | "site">): Flow<Execution> {
  for (;;) {
    const at = frame.nextAddress("execution");
    if (!call.tool.repeatable) noteUnfinished(frame, at, call.tool.title);
    const end = yield* frame.perform<Execution["type"]>("call.finished", {
      kind: "invoke",
      at,
      site: frame.site,
      ...call,
    });
    // A worker that gives the run up marks what it had not begun as stale, and this call has gone out all the same.
    if (end.type !== "call.stale") return end;
  }
}

function* recordCheck(
  frame: Frame,
  { name, stored }: CallIntent,
  { verdict, tool }: NonNullable<CallIntent["underWay"]>,
): Flow<Authorized> {
  yield* frame.record({ type: "call.checked", at: frame.nextAddress("check"), name, stored, verdict, tool });
  return { admitted: verdict, tool };
}

function plainOutcome(text: string, note: string): CallOutcome {
  return { parts: [textPart(text)], isError: false, note };
}

/** Takes a call through the gate and sends it. It does both again after a restart, a tool's question or a person's "retry". */
export function* callTool(frame: Frame, intent: CallIntent, { offered, rehearsing }: CallSetting): Flow<CallOutcome> {
  const authorization = new Authorization(frame, intent);
  let resume = intent.asked && (yield* answerTool(frame, intent.asked));
  let pauses = 0;
  for (let { underWay } = intent; ; underWay = undefined) {
    const authorized = yield* underWay ? recordCheck(frame, intent, underWay) : authorization.run();
    if ("refused" in authorized) return yield* finishCall(frame, errorOutcome(authorized.refused, authorized.reason));
    const { admitted, tool } = authorized;
    if (tool.outputSchema) intent.onOutputSchema?.(tool.outputSchema.value);
    const { savedCase } = frame.state.setup;
    const standIn = savedCase && (yield* standInFor(frame, savedCase, tool, admitted));
    if (standIn) return yield* finishCall(frame, standIn);
    if (tool.graph) return yield* finishCall(frame, yield* runGraph(frame, tool.graph, admitted, intent, rehearsing));
    if (tool.outside && rehearsing) {
      const text = `(Rehearsal: the call to ${tool.title} was not sent.)`;
      return yield* finishCall(frame, plainOutcome(text, "Shown, not sent: this is a rehearsal."));
    }

    const { effective } = admitted;
    const call = { tool, arguments: effective, resume, offered };
    const end = yield* underWay ? collect(frame, { ...call, awaited: underWay.result }) : execute(frame, call);
    if (end.type === "call.finished") return end;
    if (end.type === "call.paused" && end.connect) {
      frame.state.unfinishedCalls.delete(end.at);
      yield* waitForGrant(frame, end.connect);
    } else if (end.type === "call.paused") {
      if (++pauses > MOST_TOOL_QUESTIONS) {
        const message = `The tool was still asking for input after ${MOST_TOOL_QUESTIONS} rounds.`;
        return yield* finishCall(frame, errorOutcome(message));
      }
      resume = yield* answerTool(frame, end);
      frame.state.unfinishedCalls.delete(end.at);
    }
    if (end.type === "call.lost") {
      const { answer, by } = yield* frame.ask({
        kind: "outcome",
        fields: [],
        tool: tool.title,
        toolId: tool.toolId,
        effective,
        reason: end.reason,
      });
      frame.state.unfinishedCalls.delete(end.at);
      frame.state.openWrites.delete(end.at);
      const text = "The outcome of this call is unknown. It may have taken effect; do not repeat it.";
      if (answer.decision === "skip") return yield* finishCall(frame, plainOutcome(text, `Skipped by ${by}.`));
    }
  }
}

/** Answers a model's call. Whatever is wrong with it is told to the model, which may try again. */
export function* answerModelCall(frame: Frame, call: ModelCall, setting: CallSetting): Flow<CallOutcome> {
  const declared = setting.offered.find(({ name }) => name === call.name);
  const stored = call.input.trim() === "" ? {} : tryParseJson(call.input);
  if (declared && stored !== undefined && !nestsTooDeep(stored)) {
    const problem = repeatedKeyProblem(call.input);
    return yield* callTool(
      frame,
      { ref: declared.ref, name: call.name, stored, by: "model", declared, problem },
      setting,
    );
  }
  const names = setting.offered.map(({ name }) => name).join(", ") || "none";
  const message = !declared
    ? `There is no tool "${call.name}". The tools are: ${names}.`
    : stored === undefined
      ? "The arguments are not valid JSON. Send them again."
      : TOO_DEEP;
  yield* frame.record({
    type: "call.checked",
    at: frame.nextAddress("check"),
    name: call.name,
    stored: call.input,
    verdict: rejection(message),
  });
  return yield* finishCall(frame, errorOutcome(message));
}
