import { z } from "zod";
import { SlotworkError } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { filterKeys, isObject, mapKeys, own } from "../common/json.ts";
import type { GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { authorLayers, scopeOf } from "../graph/scopes.ts";
import { valueProblem } from "../parameter/values.ts";
import { scopeSignature } from "../signature/from-graph.ts";
import { narrowedField } from "../visibility/check-supplied.ts";
import { runLayers } from "../visibility/contexts.ts";
import type { NamedLayer } from "../visibility/layer.ts";
import { boundParameterName, layerSchema } from "../visibility/layer.ts";
import { resolveTool } from "../visibility/resolve.ts";
import type { Caller, Need, Rejected } from "../visibility/verdict.ts";
import { checkCall } from "./check-call.ts";
import type { RunSetup } from "./work.ts";

export const DEFAULT_TOKEN_BUDGET = 2_000_000;

export const runOptionsSchema = z.object({
  inputs: z.custom<JsonObject>(isObject, "Expected an object of values by name.").optional(),
  context: z.string().optional(),
  layer: layerSchema.optional(),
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
  /** The team layer and the context's chain. */
  adminLayers: NamedLayer[];
  trial?: RunSetup["trial"];
}

/** The outermost graph's parameters that these layers bind some tool's argument to. */
function namesBoundIn(layers: readonly NamedLayer[]): Set<string> {
  const rules = layers
    .flatMap(({ layer }) => Object.values(layer.tools ?? {}))
    .flatMap((rule) => Object.values(rule.parameters ?? {}));
  return new Set(rules.flatMap(({ bind }) => boundParameterName(bind) ?? []));
}

/** Takes the start of a run through the gate, as a call of the graph. Throws if it is rejected. */
export function admitRun(start: RunStart): RunSetup {
  const { document, caller, onMissing, subgraph: scopeId = MAIN_SCOPE } = start;
  if (start.trial && !scopeOf(document, scopeId).nodes.some(({ id }) => id === start.trial?.stepId))
    throw new SlotworkError("not_found", "That step is no longer in the graph.");
  const outer = [...runLayers(start.layer), ...start.adminLayers];
  const tool = resolveTool(scopeSignature(document, scopeId), [...authorLayers(document, MAIN_SCOPE), ...outer]);
  const names = new Set(tool.parameters.map(({ name }) => name));
  const bound = namesBoundIn(outer);
  const inputs = mapKeys(start.inputs ?? {}, (name) => name.normalize("NFC"));
  const boundValues = filterKeys(inputs, (name) => bound.has(name) && !names.has(name));
  const supplied = filterKeys(inputs, (name) => !Object.hasOwn(boundValues, name));

  for (const parameter of start.useSamples ? tool.parameters : []) {
    const field = narrowedField(tool.signature, parameter);
    if (
      parameter.enabled &&
      !parameter.source &&
      field.sample !== undefined &&
      !valueProblem(field, field.sample) &&
      !Object.hasOwn(supplied, field.name)
    )
      supplied[field.name] = field.sample;
  }
  const lookUp = (need: Need): { value: Json } | undefined => {
    const value = need.from === "person" ? undefined : own(inputs, need.field.name);
    return value === undefined ? undefined : { value };
  };
  // With nobody to ask, a missing value fails the run when a step needs it, not before.
  const checked = checkCall(
    tool,
    { arguments: supplied, by: "person" },
    { caller, canAsk: true, deferAll: true, lookUp },
    { scopeId },
  );
  const { verdict } = checked;
  if (verdict.outcome !== "admitted") {
    const { message, reason, issues } = verdict as Rejected;
    throw new SlotworkError(
      "rejected",
      issues.length > 0 ? message : `${tool.signature.title} cannot be started. ${reason}`,
      issues,
    );
  }
  const { snapshot, context, layer, tokenBudget, trial } = start;
  return {
    snapshot,
    scopeId,
    start: { ...checked, verdict },
    boundValues,
    caller,
    context,
    layer,
    onMissing,
    tokenBudget,
    trial,
  };
}
