import type { Json, JsonObject } from "../common/json.ts";
import type { Compared } from "../condition/decide.ts";
import type { Declared } from "../declaration/declare.ts";
import type { DeclarationFormat } from "../declaration/formats.ts";
import type { ToolRef } from "../graph/mentions.ts";
import type { StepType } from "../graph/step.ts";
import type { FileRef } from "../parameter/file-value.ts";
import type { Field } from "../parameter/metadata.ts";
import type { ToolOptions } from "../signature/signature.ts";
import type { Part } from "../template/content.ts";
import type { Usage } from "../usage/price.ts";
import type { Origin, Verdict } from "../visibility/verdict.ts";
import type { Address } from "./address.ts";

export interface Failure {
  /** Safe to show a model. */
  message: string;
  /** What only people may read. */
  detail?: string;
  fix: string;
  /** A limit was reached. Neither an error edge nor a list that goes on after errors catches that. */
  isLimit?: true;
  /** The key of the monthly budget that stopped it. */
  budget?: string;
}

export interface RunError extends Failure {
  at: Address;
  step: string;
}

/** What the worker saw of a model turn. A turn that was never sent has none of it, and nor has one of an engine before 7. */
export interface TurnFacts {
  /** In US dollars, at the price of its time. Null if that, or its tokens, are unknown. */
  cost?: number | null;
  /** Beside a null cost, that of the tries whose cost is known. */
  knownCost?: number;
  /** How many requests it took, and how long they took together. */
  tries?: number;
  ms?: number;
}

export interface ModelRef {
  /** A connection's name, or `rehearsal`. */
  connection: string;
  model: string;
  format: DeclarationFormat;
}

/** A provider's own data on a part of a reply, such as a thought signature. It is replayed untouched. */
export type ProviderData = Record<string, JsonObject>;

export type ModelCall = { type: "call"; id: string; name: string; input: string };
export type ReplyPart = ({ type: "text" | "reasoning"; text: string } | ModelCall | { type: "file"; file: FileRef }) & {
  providerData?: ProviderData;
};

export interface ToolResult {
  parts: Part[];
  isError: boolean;
}

export type Message =
  | { role: "user"; parts: Part[] }
  | { role: "assistant"; content: ReplyPart[] }
  | { role: "tool"; results: (ToolResult & { call: ModelCall })[] };

export interface OfferedTool extends Declared {
  ref: ToolRef;
  title: string;
  /** Whether it can be given a file by its handle. Engines before 3 did not say. */
  takesFiles?: boolean;
  /** Kept only for the rehearsal model. */
  samples?: JsonObject;
}

/** What a model is offered. It is fixed for a whole conversation. */
export interface Offer {
  model: ModelRef;
  tools: OfferedTool[];
  warnings: string[];
  /** The step's own model failed, and this is its fallback. */
  isFallback?: true;
}

/** The graph that a call runs: a scope of the calling document, or of another stored one. */
export interface GraphTarget {
  snapshot?: string;
  scopeId: string;
}

export interface CallFacts {
  toolId: string;
  title: string;
  approval: boolean;
  /** The condition that asks for it. */
  approvalReason?: string;
  outside: boolean;
  repeatable: boolean;
  options: ToolOptions;
  graph?: GraphTarget;
  /** Its result's schema, if a chip takes a field of that. It tells an optional field from a missing one. */
  outputSchema?: { value: JsonObject };
}

/** A tool's request for input before it can finish. `state` is the tool's own, and goes back untouched. */
export interface ToolQuestions {
  questions: { key: string; message: string; fields: Field[] }[];
  state?: string;
}

/** A connection that someone must sign in to before its tools can be called. */
export interface NeededGrant {
  connectionId: string;
  connection: string;
  /** Whose own grant it must be. With none, it is the team's, which an admin gives. */
  person?: string;
}

export interface ToolAnswers {
  answers: Record<string, JsonObject>;
  state?: string;
}

export interface CheckedCall {
  verdict: Verdict;
  /** Missing when no such tool was found. */
  tool?: CallFacts;
  /** The arguments that an approver may edit, when approval is needed. */
  editable?: Field[];
}

export type RequestBody =
  | { kind: "parameters"; fields: Field[]; question?: Part[]; connect?: NeededGrant }
  | {
      kind: "approval";
      fields: Field[];
      tool: string;
      toolId?: string;
      effective: JsonObject;
      origins: Record<string, Origin>;
      /** What the caller sent, if the layers put values inside it. An edit starts from this. */
      supplied?: JsonObject;
      /** Those values, by pointer. */
      nested?: JsonObject;
      askedLater: string[];
      reason?: string;
      /** The edit that the gate refused, for its author to go on from. */
      refusedEdit?: JsonObject;
      notice?: string;
    }
  | { kind: "outcome"; fields: Field[]; tool: string; toolId?: string; effective: JsonObject; reason: string };

export type RunRequest = RequestBody & { step: string };

export const DECISIONS = ["approve", "deny", "retry", "skip"] as const;

export interface Answer {
  values?: JsonObject;
  decision?: (typeof DECISIONS)[number];
  arguments?: JsonObject;
  /** On a decision. A denial's is told to the model. */
  comment?: string;
  /** Stands in for the answer that did not come by the request's deadline. */
  expired?: true;
}

export interface StepLabel {
  id: string;
  title: string;
  type: StepType;
}

export interface StepResult {
  output: Part[];
  /** The label of the branch that a route step took. */
  route?: string;
  /** The comparisons that chose its branch, or that were made after its round. */
  compared?: Compared[];
  /** It failed and the run went on, by an error edge or with the next item. The output says why. */
  caught?: true;
  /** The requests that were open inside it then. No answer to them would be used. */
  withdrawn?: Address[];
  warnings?: string[];
}

export interface PlanTask {
  task: string;
  label: string;
}

export type RunEvent = { at: Address } & ( // An item and a round have these events too, at their own addresses.
  | { type: "step.started"; step: StepLabel; prompt: Part[]; system?: string; items?: number }
  | ({ type: "step.finished"; step: StepLabel } & StepResult)
  | { type: "step.skipped"; step: StepLabel }
  | { type: "step.failed"; step: StepLabel; failure: Failure }
  | ({ type: "offer.made" } & Offer)
  | { type: "offer.failed"; failure: Failure }
  | ({
      type: "model.replied";
      content: ReplyPart[];
      usage: Usage;
      /** Why it is not the JSON that was asked for, or null if it is. The check can be costly, so no replay repeats it. */
      jsonProblem?: string | null;
      /** Where in its text the JSON starts and ends, if words or a fence stand around it. */
      jsonAt?: [start: number, end: number];
      warnings?: string[];
    } & TurnFacts)
  | ({ type: "model.failed"; failure: Failure; usage?: Usage } & TurnFacts)
  | { type: "plan.made"; tasks: (PlanTask & { at: Address })[]; warning?: string }
  | { type: "task.started" }
  | { type: "task.finished"; output: Part[] }
  | ({ type: "call.checked"; name: string; stored: Json } & CheckedCall)
  // Stored before a write goes out.
  | { type: "call.sent" }
  | ({
      type: "call.finished";
      note?: string;
      /** What the result lacks, such as the rest of a long page. */
      warning?: string;
      isLimit?: true;
      /** A case gave the result, and the tool was not called. */
      isStandIn?: true;
      /** An MCP result's `_meta`, for the client that made the call. No model gets it. */
      meta?: { value: JsonObject };
    } & ToolResult)
  // A write went out and no result came, so a person decides.
  | { type: "call.lost"; reason: string }
  // The call has no result and is safe to make again: it is a read, it had not gone out, or the other side turned it away.
  | { type: "call.stale" }
  // The tool asks for input before it can finish, or it was not called for want of a grant.
  | ({ type: "call.paused"; connect?: NeededGrant } & ToolQuestions)
  | { type: "request.opened"; request: RunRequest }
  | { type: "request.answered"; answer: Answer; by: string }
  | { type: "run.succeeded"; output: Part[] }
  | { type: "run.failed"; error: RunError }
  | { type: "run.retried" }
);

export type EventType = RunEvent["type"];
export type EventOf<Type extends EventType> = Extract<RunEvent, { type: Type }>;

/** For each type of event, the one that the engine waits for. The other outcomes of that work arrive in its place. */
const AWAITED_AS: Record<EventType, EventType> = {
  "step.started": "step.started",
  "step.finished": "step.finished",
  "step.skipped": "step.finished",
  "step.failed": "step.failed",
  "offer.made": "offer.made",
  "offer.failed": "offer.made",
  "model.replied": "model.replied",
  "model.failed": "model.replied",
  "plan.made": "plan.made",
  "task.started": "task.started",
  "task.finished": "task.finished",
  "call.checked": "call.checked",
  "call.sent": "call.sent",
  "call.finished": "call.finished",
  "call.lost": "call.finished",
  "call.stale": "call.finished",
  "call.paused": "call.finished",
  "request.opened": "request.opened",
  "request.answered": "request.answered",
  "run.succeeded": "run.succeeded",
  "run.failed": "run.failed",
  "run.retried": "run.retried",
};

export const EVENT_TYPES = Object.keys(AWAITED_AS) as EventType[];

/** No two events of a run have the same key. */
export function eventKey(type: EventType, at: Address): string {
  return `${AWAITED_AS[type]}@${at}`;
}

export const RUN_STATUSES = ["queued", "running", "waiting", "succeeded", "failed", "cancelled"] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

export function hasEnded(status: RunStatus): boolean {
  return status === "succeeded" || status === "failed" || status === "cancelled";
}

/** What can start a run: a person in the pages, a script, and the rest by their names. */
export const RUN_SOURCES = ["page", "api", "mcp", "batch", "schedule", "webhook"] as const;
export type RunSource = (typeof RUN_SOURCES)[number];
