import type { Issue } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import type { LayerLabel } from "../layer/layer.ts";
import type { FileRef } from "../parameter/file-value.ts";
import type { Field } from "../parameter/metadata.ts";

/** Where an effective argument came from. */
export type Origin =
  { from: "caller" } | { from: "default"; layer: LayerLabel } | { from: "bind"; bind: string; layer: LayerLabel };

/** A hidden argument's value that must come from outside the layers. */
export interface Need {
  /** The tool's parameter. */
  argument: string;
  /** A person, the calling scope's parameter, or the outermost graph's. */
  from: "person" | "scope" | "outermost";
  /** How to ask for it. Its name is that of the bound parameter, if there is one. */
  field: Field;
}

export interface Rejected {
  outcome: "rejected";
  /** What the model is told. It holds no hidden name that the model did not send, and no hidden value. */
  message: string;
  /** The real reason, for people. */
  reason: string;
  issues: Issue[];
  /** The hidden parameters that the call tried to set. */
  hiddenAttempts: string[];
}

export interface Admitted {
  outcome: "admitted";
  /** What the caller sent, under the original names. */
  supplied: JsonObject;
  /** What the tool gets. */
  effective: JsonObject;
  /** By name, and by pointer for what the layers put in below the top level. */
  origins: Record<string, Origin>;
  /** Those values, by pointer. */
  nested?: JsonObject;
  /** A graph's parameters that a person is to be asked for, when a step needs them. */
  deferred: Field[];
  /** The call's own, passed on. */
  readings?: string[];
}

export type Verdict = Admitted | Rejected | { outcome: "incomplete"; needs: Need[] };

export interface Caller {
  id: string;
  email: string;
}

export interface Call {
  arguments: unknown;
  /**
   * A `model` must supply all that is required, and passes files by handle. What a `step` leaves out of a graph's
   * required parameters is asked of a person. A `person` starting a graph is also offered the optional ones.
   */
  by: "model" | "step" | "person";
  /** The names that the caller was given, each with the parameter's original name. By default, the current ones. */
  names?: Record<string, string>;
  /** How `arguments` differs from what was sent, in words for the trace. */
  readings?: string[];
}

/** What the gate may draw on for hidden values. */
export interface Bindings {
  caller?: Caller;
  /** The moment and the zone by which a `time:` binding is read. By default, now in UTC. */
  now?: Date;
  timeZone?: string;
  /** Whether a person can be asked. */
  canAsk?: boolean;
  /** A value that is already settled. An empty result means that it was skipped. */
  lookUp?: (need: Need) => { value?: Json } | undefined;
  /** Leaves a graph to ask for all its unsettled bindings itself, as when it is being started. */
  deferAll?: boolean;
  file?: (handle: string) => FileRef | undefined;
}

export function rejection(
  message: string,
  reason = message,
  issues: Issue[] = [],
  hiddenAttempts: string[] = [],
): Rejected {
  return { outcome: "rejected", message, reason, issues, hiddenAttempts };
}

export function unavailableTool(reason: string): Rejected {
  return rejection("This tool is not available.", reason);
}
