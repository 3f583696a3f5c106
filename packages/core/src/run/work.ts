import type { Json, JsonObject } from "../common/json.ts";
import type { Medium } from "../connection/connection.ts";
import type { Case } from "../graph/case.ts";
import type { GraphDocument } from "../graph/document.ts";
import type { ToolRef } from "../graph/mentions.ts";
import type { ModelSettings, StepOutput } from "../graph/step.ts";
import type { Layer, NamedLayer } from "../layer/layer.ts";
import type { Part } from "../template/content.ts";
import type { Admitted, Bindings, Call, Caller } from "../visibility/verdict.ts";
import type { Address } from "./address.ts";
import type { CallIntent } from "./authorize.ts";
import type {
  CallFacts,
  CheckedCall,
  GraphTarget,
  Message,
  Offer,
  OfferedTool,
  RunEvent,
  ToolAnswers,
} from "./events.ts";
import type { FollowUp } from "./follow-up.ts";

export interface CaseSetup extends Omit<Case, "inputs" | "context"> {
  /** Takes the place of each step's model. */
  model?: string;
  /** By name, the snapshots that take the place of the live versions of graphs that it calls. */
  graphs?: Record<string, string>;
  /** More run layers. */
  layers?: NamedLayer[];
}

/** All that a run starts from. With the events since, it determines the run's state. */
export interface RunSetup {
  /** The id of the stored document, which never changes. */
  snapshot: string;
  scopeId: string;
  /** The start itself, as the gate admitted it. */
  start: CheckedCall & { verdict: Admitted; tool: CallFacts };
  /** Given at the start for the layers' bindings alone. */
  boundValues?: JsonObject;
  /** Whether a model supplied the inputs. An admin's binding does not trust those. */
  startedByModel?: boolean;
  caller: Caller;
  /** A schedule's, by which `time:` bindings are read. */
  timeZone?: string;
  context?: string;
  layer?: Layer;
  onMissing: "ask" | "fail";
  tokenBudget: number;
  followUp?: FollowUp;
  /** Optional parameters are not asked for. */
  unattended?: boolean;
  /** The stored name of `recheckStart`: the start meets the gate again when the run begins. */
  held?: boolean;
  /** Makes this one call in place of a graph: a call from an MCP client that has to wait for a person. */
  call?: CallIntent;
  /** The call log's entry for the MCP call that started it. The run fills in how that call ended. */
  logEntry?: string;
  /** Runs a saved case: it sends no write, asks nobody, and ends by deciding the case's expectations. */
  savedCase?: CaseSetup;
  /** Runs one step alone, on outputs that stand in for the steps before it. */
  trial?: { stepId: string; outputs: Record<string, Part[]> };
}

/** Where a tool is called from, and so which of the author's layers apply. */
export interface CallSite {
  document: GraphDocument;
  layers: NamedLayer[];
}

export interface OfferWork {
  kind: "offer";
  at: Address;
  site: CallSite;
  model: string | undefined;
  refs: ToolRef[];
  /** Set for a step that makes an image or speech, for which a connection has other models. */
  medium?: Medium;
  /** Set if `model` is the step's fallback: why its own model did not answer. */
  fallbackFor?: string;
}

export interface ModelWork {
  kind: "model";
  at: Address;
  offer: Offer;
  purpose: "answer" | "plan" | "replan";
  system: string | undefined;
  messages: Message[];
  /** Whether one of the step's tools takes a file, so that a file is of use even if the model cannot read it. */
  canPassFiles: boolean;
  output: StepOutput;
  settings?: ModelSettings;
  /** Another model can take over, so this one's rate limit is not waited out. */
  hasFallback?: true;
}

/** `declared`, `templates` and `problem` are absent once a person has approved the arguments as they were read. */
export interface CheckWork extends Pick<CallIntent, "declared" | "templates" | "problem"> {
  kind: "check";
  at: Address;
  site: CallSite;
  ref: ToolRef | GraphTarget;
  name: string;
  stored: Json;
  call: Call;
  bindings: Bindings;
  /** False where a call meets the gate again, as after an answer, an approval or a restart. */
  isFirst: boolean;
  /** Whether the schema of the tool's result is to be stored. */
  readsFields?: true;
}

/** Where the worker that is making a call will leave its result. */
export interface AwaitedResult {
  worker: string;
  id: string;
}

export interface InvokeWork {
  kind: "invoke";
  at: Address;
  site: CallSite;
  tool: CallFacts;
  arguments: JsonObject;
  /** What a person answered, if the tool had asked. */
  resume: ToolAnswers | undefined;
  /** Set if the call is not to be sent, since it is under way. */
  awaited?: AwaitedResult;
  /** The tools of the conversation, for `describe_tools`. */
  offered: OfferedTool[];
}

/** What core wants done. Each piece ends in one event. For `record`, core already knows which. */
export type Work = { kind: "record"; event: RunEvent } | OfferWork | ModelWork | CheckWork | InvokeWork;
