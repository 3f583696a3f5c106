import { SlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { filterKeys, mapKeys, own, withoutUndefined } from "../common/json.ts";
import { snakeName, uniqueName } from "../common/names.ts";
import { renameArgument } from "../condition/on-arguments.ts";
import type { Asset, GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { scopeToolId, subgraphAt, toolIdOf, toolRefsOf } from "../graph/mentions.ts";
import { documentSignatures } from "../graph/scope-signature.ts";
import { scopeIds, scopeOf } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { namesItsTool } from "../graph/step-kinds.ts";
import { parametersOf } from "../graph/where-used.ts";
import { carryParameterRule, patchParameterRule } from "../layer/edit-layer.ts";
import type { Layer } from "../layer/layer.ts";
import { boundParameterName, ruledNames, rulesFor } from "../layer/layer.ts";
import { isWildcard, matchesTool } from "../layer/tool-id.ts";
import { filesIn } from "../parameter/files.ts";
import type { ParameterMetadata, ParameterType } from "../parameter/metadata.ts";
import { fieldOf } from "../parameter/metadata.ts";
import { mayHoldFile } from "../parameter/parameter-kinds.ts";
import { printTypedText, readTypedText } from "../parameter/typed-text.ts";
import { valueProblem } from "../parameter/values.ts";
import { stringList } from "../schema/walk.ts";
import { mapCaseChips, mapExpectations, renameInCases } from "./cases.ts";
import { mapLayers } from "./layers.ts";
import { editScope, mapStepChips, mapSteps, retitleChips } from "./steps.ts";

/** The name that a new parameter with this title would get. */
export function newParameterName(document: GraphDocument, scopeId: string, title: string): string {
  const taken = new Set(
    parametersOf(document, scopeId).flatMap(({ field }) => [field.name, ...(field.formerNames ?? [])]),
  );
  return uniqueName(snakeName(title, "parameter"), (name) => taken.has(name));
}

/** Creates or changes a parameter's metadata. `undefined` removes a field. A new title changes no name. */
export function configureParameter(
  document: GraphDocument,
  scopeId: string,
  name: string,
  patch: ParameterMetadata,
): GraphDocument {
  const before = parametersOf(document, scopeId).find(({ field }) => field.name === name);
  const metadata = withoutUndefined({ title: before?.field.title, ...before?.metadata, ...patch });
  const edited = editScope(document, scopeId, (scope) =>
    Object.assign(scope.metadata.parameters, { [name]: metadata }),
  );
  return patch.title ? retitleChips(edited, scopeId, "param", name, patch.title) : edited;
}

/** A sample or a default is read again as the new type, and dropped only if that cannot hold it. */
export function retypeMetadata(
  metadata: ParameterMetadata,
  type: ParameterType,
  isList = metadata.list,
): ParameterMetadata {
  const texts = stringList([metadata.sample ?? null, metadata.default ?? null]).filter(Boolean);
  const choices =
    type === "choice" && texts.length > 0 ? [...new Set([...(metadata.choices ?? []), ...texts])] : metadata.choices;
  const settings = {
    type,
    choices,
    list: isList || undefined,
    ...(type !== "number" && { integer: undefined, minimum: undefined, maximum: undefined }),
    ...(!mayHoldFile(type) && { read: undefined }),
  };
  const field = fieldOf("", { ...metadata, ...settings });
  const kept = (value: Json | undefined): Json | undefined => {
    if (value === undefined || !valueProblem(field, value)) return value;
    const [only, more] = Array.isArray(value) && metadata.list ? value : [value];
    const rewrapped = isList ? [value] : only;
    if (more === undefined && rewrapped !== undefined && !valueProblem(field, rewrapped)) return rewrapped;
    const read =
      filesIn(value).length > 0
        ? undefined
        : readTypedText(field, printTypedText({ ...metadata, type: "text" }, value));
    return read?.problem === undefined ? read?.value : undefined;
  };
  return { ...settings, sample: kept(metadata.sample), default: kept(metadata.default) };
}

export function removeParameter(document: GraphDocument, scopeId: string, name: string): GraphDocument {
  return editScope(document, scopeId, (scope) => delete scope.metadata.parameters[name]);
}

function parameterNameProblem(document: GraphDocument, scopeId: string, name: string): string | undefined {
  if (!/^[\p{L}\p{M}\p{N}_.-]{1,100}$/u.test(name) || name === "__proto__")
    return "A parameter's name has up to 100 letters, digits, _, . and -, and no spaces.";
  return parametersOf(document, scopeId).some(({ field }) => field.name === name)
    ? `Another parameter is named "${name}".`
    : undefined;
}

function renameInLayer(
  layer: Layer,
  toolId: string,
  from: string,
  to: string,
  keepShared: (key: string) => boolean,
): Layer {
  return rulesFor(layer, toolId)
    .filter(([, rule]) => ruledNames(rule).includes(from))
    .reduce((result, [key]) => carryParameterRule(result, { key, toolId, from, to }, keepShared(key)), layer);
}

function rebind(layer: Layer, from: string, to: string, appliesTo: (key: string) => boolean): Layer {
  let result = layer;
  for (const [key, rule] of Object.entries(layer.tools ?? {})) {
    for (const [name, { bind }] of Object.entries(rule.parameters ?? {})) {
      if (boundParameterName(bind) === from && appliesTo(key))
        result = patchParameterRule(result, key, name, { bind: `param:${to}` });
    }
  }
  return result;
}

/** Changes a parameter's name in its chips, its metadata, the document's layers and the `call` steps that pass it. */
export function renameParameter(
  document: GraphDocument,
  scopeId: string,
  from: string,
  wanted: string,
  { isPublished = false } = {},
): GraphDocument {
  const to = wanted.normalize("NFC");
  if (to === from) return document;
  const problem = parameterNameProblem(document, scopeId, to);
  if (problem) throw new SlotworkError("invalid", problem);
  const holder = parametersOf(document, scopeId).find(({ field }) => field.formerNames?.includes(to))?.field;
  if (holder && holder.name !== from)
    throw new SlotworkError("invalid", `"${to}" is a former name of "${holder.title}".`);
  const moved = moveParameter(document, scopeId, from, to);
  const before = own(scopeOf(moved, scopeId).metadata.parameters, to)?.formerNames ?? [];
  // Until it is published, nothing outside can know the old name.
  const formerNames = [...before, ...(isPublished ? [from] : [])].filter((name) => name !== to);
  if (before.length + formerNames.length === 0) return moved;
  return configureParameter(moved, scopeId, to, { formerNames: formerNames.length > 0 ? formerNames : undefined });
}

function followInCases(
  document: GraphDocument,
  scopeId: string,
  [from, to]: [string, string],
  isShared: boolean,
): GraphDocument {
  const isCalled = (key: string): boolean =>
    !isWildcard(key) && matchesTool(toolIdOf(document, key), scopeToolId(document, scopeId));
  const result = mapExpectations(renameInCases(document, "answers", [from, to], isShared), (expected) =>
    "called" in expected && expected.with && isCalled(expected.called)
      ? { ...expected, with: renameArgument(expected.with, from, to) }
      : expected,
  );
  if (scopeId !== MAIN_SCOPE) return result;
  return mapCaseChips(renameInCases(result, "inputs", [from, to]), (chip) =>
    chip.type === "param" && chip.path === from ? { ...chip, path: to } : chip,
  );
}

/** Makes all that names one parameter name another, which may exist already. */
export function moveParameter(document: GraphDocument, scopeId: string, from: string, to: string): GraphDocument {
  const toolId = scopeToolId(document, scopeId);
  const rename = (name: string): string => (name === from ? to : name);
  const others = documentSignatures(document).filter(
    ({ id, fields }) => id !== toolId && fields?.some(({ name }) => name === from),
  );
  const callsIn = (callerId: string, key: string): boolean =>
    scopeOf(document, callerId)
      .nodes.flatMap(toolRefsOf)
      .some((ref) => matchesTool(key, toolIdOf(document, ref.path)));

  const before = scopeOf(document, scopeId).metadata.parameters;
  const parameters = mapKeys(before, rename);
  if (own(before, to)) parameters[to] = { ...own(before, from), ...own(before, to) };
  let result = editScope(document, scopeId, (scope) => Object.assign(scope.metadata, { parameters }));
  result = mapSteps(result, scopeId, (step) =>
    mapStepChips(step, (chip) => (chip.type === "param" && chip.path === from ? { ...chip, path: to } : chip)),
  );
  result = mapLayers(result, (layer, callers) => {
    const renamed = renameInLayer(
      layer,
      toolId,
      from,
      to,
      (key) => isWildcard(key) && others.some(({ id }) => matchesTool(key, id)),
    );
    return callers.includes(scopeId)
      ? rebind(renamed, from, to, (key) => callers.length === 1 || callsIn(scopeId, key))
      : renamed;
  });
  result = followInCases(result, scopeId, [from, to], others.length > 0);
  const passRenamed = (step: Step): Step =>
    namesItsTool(step) &&
    subgraphAt(document, step.configuration.tool) === scopeId &&
    own(step.configuration.arguments, from) !== undefined
      ? {
          ...step,
          configuration: { ...step.configuration, arguments: mapKeys(step.configuration.arguments ?? {}, rename) },
        }
      : step;
  return scopeIds(result).reduce((edited, callerId) => mapSteps(edited, callerId, passRenamed), result);
}

/** Changes the asset that `key` means in a scope: its own, or else the main graph's. */
export function setAsset(
  document: GraphDocument,
  key: string,
  asset: Asset | undefined,
  seenFrom = MAIN_SCOPE,
): GraphDocument {
  const homeFor = (scopeId: string): string => (own(scopeOf(document, scopeId).assets, key) ? scopeId : MAIN_SCOPE);
  const home = homeFor(seenFrom);
  const { assets = {} } = scopeOf(document, home);
  const edited = editScope(document, home, (scope) =>
    Object.assign(scope, {
      assets: asset ? { ...assets, [key]: asset } : filterKeys(assets, (other) => other !== key),
    }),
  );
  const title = asset?.title;
  return title
    ? scopeIds(edited)
        .filter((scopeId) => homeFor(scopeId) === home)
        .reduce((result, scopeId) => retitleChips(result, scopeId, "asset", key, title), edited)
    : edited;
}
