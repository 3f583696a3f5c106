import * as z from "zod";
import { SlotworkError } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { filterKeys, isObject, mapKeys, own } from "../common/json.ts";
import type { GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { scopeSignature } from "../graph/scope-signature.ts";
import { authorLayers, scopeOf } from "../graph/scopes.ts";
import type { NamedLayer } from "../layer/layer.ts";
import { boundParameterName, runLayers } from "../layer/layer.ts";
import { layerInputSchema } from "../layer/layer-text.ts";
import { valueProblem } from "../parameter/values.ts";
import { currentName, graphField } from "../signature/parameters.ts";
import { narrowedField } from "../visibility/check-supplied.ts";
import { valueAtOnce } from "../visibility/inject.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import { resolveTool } from "../visibility/resolve.ts";
import type { Admitted, Caller, Need, Rejected } from "../visibility/verdict.ts";
import type { CallIntent } from "./authorize.ts";
import { checkCall } from "./check-call.ts";
import type { CallFacts } from "./events.ts";
import type { FollowUp } from "./follow-up.ts";
import type { RunSetup } from "./work.ts";

export const DEFAULT_TOKEN_BUDGET = 2_000_000;

export const runOptionsSchema = z.object({
  inputs: z.custom<JsonObject>(isObject, "Expected an object of values by name.").optional(),
  context: z.string().optional(),
  layer: layerInputSchema.optional(),
  onMissing: z.enum(["ask", "fail"]).default("ask"),
  tokenBudget: z.number().int().positive().default(DEFAULT_TOKEN_BUDGET),
  /** Runs this subgraph by itself. */
  subgraph: z.string().optional(),
  /** Takes each parameter's sample where no input is given. */
  useSamples: z.boolean().optional(),
});
export type RunOptions = z.output<typeof runOptionsSchema>;

export interface RunStart extends RunOptions {
  document: GraphDocument;
  snapshot: string;
  caller: Caller;
  timeZone?: string;
  /** The team layer and the context's chain. */
  adminLayers: NamedLayer[];
  trial?: RunSetup["trial"];
  followUp?: FollowUp;
  /** Nobody is watching, so an optional parameter is not worth a wait. */
  unattended?: boolean;
  /** Checks the start again when the run begins, which for a batch's row may be much later. */
  recheckStart?: boolean;
  /** The caller may not read the team's rules, so a refusal tells them only what a model would be told. */
  hideRules?: boolean;
  /** Set when a model supplies the inputs: the names that it was given, each with the parameter's own. */
  modelNames?: Record<string, string>;
}

/** The outermost graph's parameters that these layers bind some tool's argument to. */
function namesBoundIn(layers: readonly NamedLayer[]): Set<string> {
  const rules = layers
    .flatMap(({ layer }) => Object.values(layer.tools ?? {}))
    .flatMap((rule) => Object.values(rule.parameters ?? {}));
  return new Set(rules.flatMap(({ bind }) => boundParameterName(bind) ?? []));
}

export function resolveStart(start: Pick<RunStart, "document" | "subgraph" | "layer" | "adminLayers">): ResolvedTool {
  const layers = [...authorLayers(start.document, MAIN_SCOPE), ...runLayers(start.layer), ...start.adminLayers];
  return resolveTool(scopeSignature(start.document, start.subgraph ?? MAIN_SCOPE), layers);
}

/** The deferred parameters that a run asks for. With nobody watching, only the required ones. */
export function worthWaitingFor({ deferred }: Admitted, unattended: boolean | undefined): Admitted["deferred"] {
  return unattended ? deferred.filter(({ required }) => required) : deferred;
}

/** Takes the start of a run through the gate, as a call of the graph. Throws if it is rejected. Many starts can share one `tool`. */
export function admitRun(start: RunStart, tool = resolveStart(start)): RunSetup {
  const { document, caller, timeZone, onMissing, subgraph: scopeId = MAIN_SCOPE } = start;
  if (start.trial && !scopeOf(document, scopeId).nodes.some(({ id }) => id === start.trial?.stepId))
    throw new SlotworkError("not_found", "That step is no longer in the graph.");
  const startedByModel = start.modelNames && true;
  const bound = namesBoundIn(startedByModel ? [] : [...runLayers(start.layer), ...start.adminLayers]);
  const inputs = mapKeys(start.inputs ?? {}, (name) => name.normalize("NFC"));
  const boundValues = filterKeys(inputs, (name) => bound.has(name) && !graphField(tool.signature, name));
  const supplied = filterKeys(inputs, (name) => !Object.hasOwn(boundValues, name));

  const given = mapKeys(inputs, (name) => currentName(tool.signature, name));

  for (const parameter of start.useSamples ? tool.parameters : []) {
    const field = narrowedField(tool.signature, parameter);
    if (
      parameter.enabled &&
      !parameter.source &&
      field.sample !== undefined &&
      !valueProblem(field, field.sample) &&
      !Object.hasOwn(given, field.name)
    )
      supplied[field.name] = field.sample;
  }
  const lookUp = (need: Need): { value: Json } | undefined => {
    if (need.from === "person") return undefined;
    const wanted = currentName(tool.signature, need.field.name);
    const input = startedByModel ? undefined : own(given, wanted);
    if (input !== undefined) return { value: input };
    const named = tool.parameters.find(({ name }) => name === wanted);
    // What a model could have supplied never feeds a binding.
    if (!named || (startedByModel && named.enabled)) return undefined;
    const value = named.source && valueAtOnce(named.source, { caller, timeZone });
    return value === undefined ? undefined : { value };
  };
  // With nobody to ask, a missing value fails the run when a step needs it, not before.
  const checked = checkCall(
    tool,
    { arguments: supplied, by: "person", names: start.modelNames },
    { caller, timeZone, canAsk: true, deferAll: true, lookUp },
    { scopeId },
  );
  const { verdict } = checked;
  if (verdict.outcome !== "admitted") {
    const { message, reason, issues } = verdict as Rejected;
    throw new SlotworkError(
      "rejected",
      issues.length > 0 || startedByModel || start.hideRules
        ? message
        : `${tool.signature.title} cannot be started. ${reason}`,
      issues,
    );
  }
  verdict.deferred = worthWaitingFor(verdict, start.unattended);
  const { snapshot, context, layer, tokenBudget, trial, followUp, unattended } = start;
  return {
    snapshot,
    scopeId,
    start: { ...checked, verdict },
    boundValues,
    caller,
    timeZone,
    context,
    layer,
    onMissing,
    tokenBudget,
    trial,
    followUp,
    unattended,
    held: start.recheckStart,
    startedByModel,
  };
}

/** The setup of a run that makes one call. The call meets the gate when the run gets to it. */
export function setupOfCall(
  snapshot: string,
  tool: CallFacts,
  call: CallIntent,
  caller: Caller,
  context: string,
): RunSetup {
  const verdict: Admitted = { outcome: "admitted", supplied: {}, effective: {}, origins: {}, deferred: [] };
  return {
    snapshot,
    scopeId: MAIN_SCOPE,
    start: { verdict, tool },
    call,
    caller,
    context,
    startedByModel: true,
    onMissing: "ask",
    tokenBudget: DEFAULT_TOKEN_BUDGET,
  };
}
