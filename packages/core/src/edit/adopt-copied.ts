import equal from "fast-deep-equal";
import { mapKeys, own } from "../common/json.ts";
import { uniqueName } from "../common/names.ts";
import type { GraphDocument, Scope } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { scopeToolId, stepFingerprint, toolIdOf, toolRefsOf } from "../graph/mentions.ts";
import { authorLayers, findAsset, findScope, scopeIds, scopeOf } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import type { Parameter } from "../graph/where-used.ts";
import { parametersOf } from "../graph/where-used.ts";
import { addApproval, patchParameterRule, patchToolRule } from "../layer/edit-layer.ts";
import type { Layer, ParameterRule, ToolRule } from "../layer/layer.ts";
import { rulesFor } from "../layer/layer.ts";
import { relinkTools, renameGraph, setScopeLayer } from "./layers.ts";
import { configureParameter, renameParameter, setAsset } from "./parameters.ts";
import { mapStepChips, mapSteps } from "./steps.ts";
import { describeScope, renameSubgraph } from "./subgraphs.ts";

// Copied steps share a parameter, an asset or a subgraph with the graph that they go into only if it is the same there.
// Each function gives the copy another name for what is not.

/** What the graph's own layer says of one of a scope's parameters. */
function ownRule(document: GraphDocument, scopeId: string, name: string): ParameterRule {
  const toolId = scopeToolId(document, scopeId);
  const rules = rulesFor(document.metadata.layer ?? {}, toolId).map(([, rule]) => rule);
  return own(withRules({}, toolId, rules).tools?.[toolId]?.parameters, name) ?? {};
}

/** Gives parameters in one document the rules that they have in another. */
export function withOwnRules(
  to: GraphDocument,
  toScopeId: string,
  from: GraphDocument,
  fromScopeId: string,
  names: readonly string[],
): GraphDocument {
  return names.reduce((result, name) => {
    const rule = ownRule(from, fromScopeId, name);
    if (equal(rule, ownRule(result, toScopeId, name))) return result;
    return setScopeLayer(
      result,
      MAIN_SCOPE,
      patchParameterRule(result.metadata.layer ?? {}, scopeToolId(result, toScopeId), name, rule),
    );
  }, to);
}

function withOwnParameters(copied: GraphDocument, target: GraphDocument, scopeId: string): GraphDocument {
  const theirs = new Map(parametersOf(target, scopeId).map((parameter) => [parameter.field.name, parameter]));
  const theirTitles = new Set([...theirs.values()].map(({ field }) => field.title));
  const meaning = ({ field, metadata }: Parameter): unknown => [
    [field.type, field.choices, field.required, field.list, field.integer, field.minimum, field.maximum],
    metadata.read,
    metadata.default,
    metadata.enabled ?? true,
  ];
  return parametersOf(copied, MAIN_SCOPE).reduce((result, parameter) => {
    const { name } = parameter.field;
    const ours = new Set(parametersOf(result, MAIN_SCOPE).map(({ field }) => field.name));
    const isTaken = (candidate: string): boolean => {
      const other = theirs.get(candidate);
      const theirRule = ownRule(target, scopeId, candidate);
      return (
        (candidate !== name && ours.has(candidate)) ||
        ((other !== undefined || !equal(theirRule, {})) && !equal(theirRule, ownRule(result, MAIN_SCOPE, name))) ||
        (other !== undefined && !equal(meaning(other), meaning(parameter)))
      );
    };
    const free = uniqueName(name, isTaken);
    // Two parameters of one title could not be told apart in a form.
    if (free === name) {
      const title = uniqueName(parameter.field.title, (other) => !theirs.has(name) && theirTitles.has(other), " ");
      return title === parameter.field.title ? result : configureParameter(result, MAIN_SCOPE, name, { title });
    }
    const title = `${parameter.field.title} ${free.split("_").at(-1)}`;
    return configureParameter(renameParameter(result, MAIN_SCOPE, name, free), MAIN_SCOPE, free, { title });
  }, copied);
}

function withOwnAssets(copied: GraphDocument, target: GraphDocument, scopeId: string): GraphDocument {
  let result = copied;
  for (const [key, { value }] of Object.entries(copied.assets)) {
    const isTaken = (candidate: string): boolean =>
      (candidate !== key && Object.hasOwn(result.assets, candidate)) ||
      [scopeId, MAIN_SCOPE].some((id) => !equal(findAsset(target, id, candidate)?.value ?? value, value));
    const free = uniqueName(key, isTaken);
    if (free === key) continue;
    const rekey = (step: Step): Step =>
      mapStepChips(step, (chip) => (chip.type === "asset" && chip.path === key ? { ...chip, path: free } : chip));
    for (const id of scopeIds(result))
      if (id === MAIN_SCOPE || !own(scopeOf(result, id).assets, key)) result = mapSteps(result, id, rekey);
    result = { ...result, assets: mapKeys(result.assets, (other) => (other === key ? free : other)) };
  }
  return result;
}

function doTheSame(one: Scope, other: Scope): boolean {
  const essence = ({ name, description, nodes, edges, metadata, assets }: Scope): unknown => [
    name,
    description,
    nodes.map((step) => [step.id, stepFingerprint(step)]),
    edges,
    metadata,
    assets,
  ];
  return equal(essence(one), essence(other));
}

function withOwnSubgraphs(copied: GraphDocument, target: GraphDocument): GraphDocument {
  // A new id for one subgraph makes those that call it differ too, so this goes on until none is left.
  const differing = Object.entries(copied.graphs).find(
    ([id, scope]) => !doTheSame(scope, findScope(target, id) ?? scope),
  )?.[0];
  if (differing !== undefined) {
    const id = uniqueName(differing, (candidate) =>
      [copied, target].some((document) => findScope(document, candidate)),
    );
    const relinked = relinkTools(copied, (toolPath) => (toolPath === `#${differing}` ? `#${id}` : toolPath));
    return withOwnSubgraphs(
      { ...relinked, graphs: mapKeys(relinked.graphs, (other) => (other === differing ? id : other)) },
      target,
    );
  }
  const theirs = new Set(Object.values(target.graphs).map(({ name }) => name));
  return Object.entries(copied.graphs).reduce((result, [id, { name }]) => {
    if (findScope(target, id) || !theirs.has(name)) return result;
    const isTaken = (candidate: string): boolean =>
      theirs.has(candidate) || Object.values(result.graphs).some((scope) => scope.name === candidate);
    return renameSubgraph(result, id, uniqueName(name, isTaken));
  }, copied);
}

/** Chips show titles, so two assets or subgraphs of one title could not be told apart. */
function withOwnTitles(copied: GraphDocument, target: GraphDocument, scopeId: string): GraphDocument {
  const freeAmong = (things: Record<string, { title?: string }>, key: string, title: string): string =>
    own(things, key)?.title ??
    uniqueName(title, (wanted) => Object.values(things).some((thing) => thing.title === wanted), " ");
  const assets = { ...target.assets, ...scopeOf(target, scopeId).assets };
  let result = copied;
  for (const [key, asset] of Object.entries(copied.assets)) {
    const title = asset.title && freeAmong(assets, key, asset.title);
    if (title !== asset.title) result = setAsset(result, key, { ...asset, title });
  }
  for (const [id, scope] of Object.entries(copied.graphs)) {
    const title = scope.title && freeAmong(target.graphs, id, scope.title);
    if (title !== scope.title) result = describeScope(result, id, { title });
  }
  return result;
}

/** Rules that are given earliest first, as one tool's rule in a layer. */
export function withRules(layer: Layer, toolId: string, rules: readonly ToolRule[]): Layer {
  return rules.reduce(
    (result, { parameters = {}, approval, ...rule }) =>
      Object.entries(parameters).reduce(
        (ruled, [name, parameter]) =>
          patchParameterRule(
            ruled,
            toolId,
            name,
            parameter.bind === undefined && parameter.default === undefined
              ? parameter
              : { bind: undefined, default: undefined, ...parameter },
          ),
        addApproval(patchToolRule(result, toolId, rule), toolId, approval),
      ),
    layer,
  );
}

/** What the old graph's layers hid stays hidden: each step takes along the rules that the new graph lacks. */
function withRulesInSteps(copied: GraphDocument, target: GraphDocument, targetScopeId: string): GraphDocument {
  const rulesIn = (layers: readonly { layer: Layer }[], toolId: string): ToolRule[] =>
    layers.flatMap(({ layer }) => rulesFor(layer, toolId).map(([, rule]) => rule));
  const carry = (scopeId: string, step: Step): Step => {
    const layer = toolRefsOf(step).reduce((result, ref) => {
      const toolId = toolIdOf(copied, ref.path);
      const [was, now] = [
        authorLayers(copied, MAIN_SCOPE),
        authorLayers(target, scopeId === MAIN_SCOPE ? targetScopeId : MAIN_SCOPE),
      ].map((layers) => withRules({}, toolId, rulesIn(layers, toolId)));
      return !was?.tools || equal(was, now)
        ? result
        : withRules(result ?? {}, toolId, rulesIn(authorLayers(copied, scopeId, step), toolId));
    }, step.configuration.layer);
    return layer === step.configuration.layer
      ? step
      : ({ ...step, configuration: { ...step.configuration, layer } } as Step);
  };
  return scopeIds(copied).reduce(
    (result, scopeId) => mapSteps(result, scopeId, (step) => carry(scopeId, step)),
    copied,
  );
}

/** The copy, named so that it means in the target what it meant where it came from. */
export function adoptCopied(copied: GraphDocument, target: GraphDocument, scopeId: string): GraphDocument {
  const ruled = withRulesInSteps(renameGraph(copied, target.name), target, scopeId);
  const named = withOwnSubgraphs(withOwnAssets(withOwnParameters(ruled, target, scopeId), target, scopeId), target);
  return withOwnTitles(named, target, scopeId);
}
