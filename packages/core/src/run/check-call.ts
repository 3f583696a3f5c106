import type { JsonObject } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { REHEARSAL } from "../connection/connection.ts";
import { declareTools } from "../declaration/declare.ts";
import { describeTools, visibleSamples } from "../declaration/describe-tools.ts";
import { readModelCall } from "../declaration/read-call.ts";
import type { ToolRef } from "../graph/mentions.ts";
import { subgraphAt } from "../graph/mentions.ts";
import { scopeSignature } from "../graph/scope-signature.ts";
import type { NamedLayer } from "../layer/layer.ts";
import { rulesFor, runLayers } from "../layer/layer.ts";
import { DESCRIBE_TOOLS, isOnList } from "../layer/tool-id.ts";
import { mayHoldFile } from "../parameter/parameter-kinds.ts";
import { stringList } from "../schema/walk.ts";
import { builtinSignature } from "../signature/builtins.ts";
import type { Signature } from "../signature/signature.ts";
import { TOOL_SOURCES } from "../signature/tool-sources.ts";
import type { Policy } from "../team/contexts.ts";
import { adminLayers } from "../team/contexts.ts";
import { approvalOf } from "../visibility/approval.ts";
import { inputFields } from "../visibility/check-supplied.ts";
import { admitCall } from "../visibility/gate.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import { resolveTool, whyUnavailable } from "../visibility/resolve.ts";
import type { Bindings, Call } from "../visibility/verdict.ts";
import { rejection, unavailableTool } from "../visibility/verdict.ts";
import type { CallFacts, CheckedCall, EventOf, GraphTarget, ModelRef, OfferedTool } from "./events.ts";
import { placeValues } from "./place-values.ts";
import type { CallSite, CheckWork, InvokeWork, OfferWork, RunSetup } from "./work.ts";

/** Takes a call through the gate and notes what the engine needs to know of the tool. */
export function checkCall(
  tool: ResolvedTool,
  call: Call,
  bindings: Bindings,
  graph?: GraphTarget,
): CheckedCall & { tool: CallFacts } {
  const { signature, options } = tool;
  const verdict = admitCall(tool, call, bindings);
  const { needed: approval, reason: approvalReason } =
    verdict.outcome === "admitted" ? approvalOf(tool, verdict) : { needed: tool.approval };
  const source = TOOL_SOURCES[signature.source];
  const repeatable = verdict.outcome === "admitted" && source.isRepeatable(signature, verdict.effective);
  return {
    verdict,
    tool: {
      toolId: signature.id,
      title: signature.title,
      approval,
      ...(approvalReason && { approvalReason }),
      outside: source.isOutside(signature),
      repeatable,
      options,
      graph,
    },
    ...(tool.approval ? { editable: inputFields(tool) } : {}),
  };
}

/** The team's side of a run, as it stands at this moment. */
export interface RunRules {
  /** The run layer, then the admins'. */
  layers: NamedLayer[];
  findTeamTool: (ref: ToolRef) => (Signature & { target?: GraphTarget; version?: number }) | undefined;
  /** The step is in a draft, which may mention tools that are not linked yet. */
  isDraft?: boolean;
  deletedContext?: string;
}

/** The layers that apply at every depth of a run. If its context has been deleted, every tool is turned off. */
export function runLayersAt(
  policy: Policy,
  { layer, context, savedCase }: Pick<RunSetup, "layer" | "context" | "savedCase">,
): NamedLayer[] {
  if (context === undefined || policy.contexts.some(({ name }) => name === context))
    return [...runLayers(layer), ...(savedCase?.layers ?? []), ...adminLayers(policy, context)];
  return [{ kind: "context", name: `${context} (deleted)`, layer: { tools: { "*": { enabled: false } } } }];
}

interface ToolAtSite {
  tool: ResolvedTool;
  target?: GraphTarget;
  version?: number;
}

export function resolveAtSite(site: CallSite, ref: ToolRef | GraphTarget, rules: RunRules): ToolAtSite | undefined {
  const layers = [...site.layers, ...rules.layers];
  const scopeId = "scopeId" in ref ? ref.scopeId : subgraphAt(site.document, ref.path);
  if (scopeId !== undefined)
    return { tool: resolveTool(scopeSignature(site.document, scopeId), layers), target: { scopeId } };
  if ("scopeId" in ref) return undefined;
  const builtin = builtinSignature(ref.path);
  if (builtin) return { tool: resolveTool(builtin, layers) };
  const found = rules.findTeamTool(ref);
  return found && { tool: resolveTool(found, layers), target: found.target, version: found.version };
}

export function performCheck(work: CheckWork, rules: RunRules): EventOf<"call.checked"> {
  const { at, name, stored, declared, templates } = work;
  const found = resolveAtSite(work.site, work.ref, rules);
  if (!found)
    return { type: "call.checked", at, name, stored, verdict: unavailableTool(`This team has no tool "${name}".`) };
  const read = declared ? readModelCall(found.tool, declared, stored) : work.call;
  const placed = templates && isObject(stored) ? placeValues(found.tool.signature, stored, templates) : undefined;
  const problem = work.problem ?? placed?.problem;
  const checked = checkCall(found.tool, { ...read, ...placed }, work.bindings, found.target);
  const { outputSchema } = found.tool.signature;
  if (work.readsFields && outputSchema) checked.tool.outputSchema = { value: outputSchema };
  return {
    type: "call.checked",
    at,
    name,
    stored,
    ...checked,
    ...(problem && { verdict: rejection(`Invalid arguments. ${problem}`) }),
  };
}

function isTurnedOff(toolId: string, layers: readonly NamedLayer[]): boolean {
  if (layers.some(({ onlyTools }) => onlyTools && !isOnList(onlyTools, toolId))) return true;
  const rules = layers.flatMap(({ layer }) => rulesFor(layer, toolId));
  return rules.findLast(([, { enabled }]) => enabled !== undefined)?.[1].enabled === false;
}

function missingTool({ at }: OfferWork, toolId: string, reason: string): EventOf<"offer.failed"> {
  const failure = {
    message: "A tool that it mentions cannot be offered.",
    detail: `${toolId} cannot be offered. ${reason}`,
    fix: "Mend that, then retry. To go on without the tool, turn it off with a rule.",
  };
  return { type: "offer.failed", at, failure };
}

/** Declares a step's tools, and `describe_tools` beside them. Only one that a rule turns off is left out without a failure. */
export function performOffer(
  work: OfferWork,
  rules: RunRules,
  model: ModelRef,
  strict: boolean,
): EventOf<"offer.made" | "offer.failed"> {
  const warnings: string[] = [];
  const found = new Map<string, ToolAtSite & { ref: ToolRef }>();
  const add = (ref: ToolRef): boolean => {
    const atSite = resolveAtSite(work.site, ref, rules);
    // The version is pinned here, so that a conversation calls the graph that it was told of.
    if (atSite) found.set(atSite.tool.signature.id, { ...atSite, ref: { path: ref.path, version: atSite.version } });
    return atSite !== undefined;
  };
  for (const ref of work.refs) {
    if (rules.deletedContext)
      return missingTool(work, ref.path, `The run's context, "${rules.deletedContext}", was deleted.`);
    if (add(ref)) continue;
    if (!rules.isDraft && !isTurnedOff(ref.path, [...work.site.layers, ...rules.layers]))
      return missingTool(work, ref.path, "The team no longer has it.");
    warnings.push(`"${ref.title || ref.path}" is not linked to a tool, so the model got only its title.`);
  }
  if ([...found.values()].some(({ tool }) => !whyUnavailable(tool))) add({ path: DESCRIBE_TOOLS });
  const {
    declared,
    omitted,
    warnings: degraded,
  } = declareTools(
    [...found.values()].map(({ tool }) => tool),
    { format: model.format, strict },
  );
  const lost = omitted.find(({ id }) => id !== DESCRIBE_TOOLS && found.get(id)?.tool.enabled);
  if (lost) return missingTool(work, lost.id, lost.message);
  const tools = declared.map((declaration): OfferedTool => {
    const { tool, ref } = found.get(declaration.id) as ToolAtSite & { ref: ToolRef };
    return {
      ...declaration,
      ref,
      title: tool.signature.title,
      takesFiles: Boolean(tool.signature.fields) && inputFields(tool).some(({ type }) => mayHoldFile(type)),
      ...(model.connection === REHEARSAL ? { samples: visibleSamples(tool, declaration.names) } : {}),
    };
  });
  warnings.push(
    ...omitted.map(({ id, message }) => `${id} was not offered. ${message}`),
    ...degraded.map(({ id, message }) => `${id}: ${message}`),
  );
  if (work.fallbackFor)
    warnings.push(`The fallback, ${model.connection}/${model.model}, took over. ${work.fallbackFor}`);
  return { type: "offer.made", at: work.at, model, tools, warnings, ...(work.fallbackFor && { isFallback: true }) };
}

export function performDescribeTools(work: InvokeWork, rules: RunRules): JsonObject {
  const offered = work.offered.flatMap((declared) => {
    const found = resolveAtSite(work.site, declared.ref, rules);
    return found ? [{ tool: found.tool, declared }] : [];
  });
  return describeTools(stringList(work.arguments.tools), offered);
}
