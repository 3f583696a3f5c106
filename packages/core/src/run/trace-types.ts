import type { Json, JsonObject } from "../common/json.ts";
import type { Compared } from "../condition/decide.ts";
import type { StepType } from "../graph/step.ts";
import type { Part } from "../template/content.ts";
import type { Usage } from "../usage/price.ts";
import type { Origin } from "../visibility/verdict.ts";
import type { Address } from "./address.ts";
import type { Answer, Failure, ModelRef, Offer, RunEvent, RunRequest, TurnFacts } from "./events.ts";

export interface StoredEvent {
  seq: number;
  /** Milliseconds since 1970. */
  time: number;
  event: RunEvent;
  /** It has only the beginning of some large value. */
  shortened?: boolean;
}

export type TraceStatus = "pending" | "running" | "waiting" | "succeeded" | "failed" | "skipped" | "stopped";

export interface TraceCall {
  name: string;
  toolId?: string;
  byModel: boolean;
  declaration?: JsonObject;
  stored: Json;
  effective?: JsonObject;
  origins?: Record<string, Origin>;
  /** The real reason for a rejection, or another note for people. */
  note?: string;
  /** How the arguments were read or escaped before the gate checked them. */
  readings?: string[];
  /** Who edited its arguments, and what the tool would have got without that. */
  edit?: { by: string; before: JsonObject };
  /** It is a write that went out, and has no result. */
  isUnanswered?: boolean;
}

/** One reply of a model, or its failure. `runs.turn` gives what the model was sent. */
export interface TraceTurn extends TurnFacts {
  at: Address;
  model?: ModelRef;
  usage?: Usage;
  endedAt: number;
  failure?: Failure;
}

/** A time in which a person was waited for. */
export interface TraceWait {
  at: Address;
  kind: RunRequest["kind"];
  startedAt: number;
  endedAt?: number;
}

/** A step, one of its items or rounds, a task of a plan, or a tool call. A call of a graph has that graph's steps as its children. */
export interface TraceNode {
  at: Address;
  kind: "step" | "task" | "call" | "item" | "round";
  /** A step's id. */
  id?: string;
  type?: StepType;
  title: string;
  status: TraceStatus;
  startedAt?: number;
  endedAt?: number;
  prompt?: Part[];
  system?: string;
  offer?: Offer;
  /** What the model thought before each reply, where its provider shows that. */
  thinking?: string[];
  turns?: TraceTurn[];
  /** The turn that it is waiting for, or was when it was stopped, and since when. */
  openTurn?: { at: Address; startedAt: number };
  waits?: TraceWait[];
  call?: TraceCall;
  output?: Part[];
  route?: string;
  compared?: Compared[];
  /** The length of its list. The items that have begun are its children. */
  items?: number;
  /** It failed and the run went on, by an error edge or with the next item. */
  caught?: boolean;
  failure?: Failure;
  /** It has only the beginning of some large value. `runs.step` gives it whole. */
  shortened?: boolean;
  warnings: string[];
  answers: { at: Address; kind: RunRequest["kind"]; answer: Answer; by: string }[];
  /** Of this node and all below it. */
  usage: Usage;
  children: TraceNode[];
}

export interface Trace {
  steps: TraceNode[];
  usage: Usage;
  /** Whether the rehearsal model stood in anywhere. */
  rehearsed: boolean;
}
