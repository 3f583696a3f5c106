import type { KeyPath } from "../common/errors.ts";
import { SlotworkError } from "../common/errors.ts";
import { own } from "../common/json.ts";
import type { Layer, NamedLayer } from "../layer/layer.ts";
import type { Asset, GraphDocument, Scope } from "./document.ts";
import { MAIN_SCOPE } from "./document.ts";
import type { Step } from "./step.ts";
import { stepTitle } from "./step.ts";

export function findScope(document: GraphDocument, scopeId: string): Scope | undefined {
  return scopeId === MAIN_SCOPE ? document : own(document.graphs, scopeId);
}

export function scopeOf(document: GraphDocument, scopeId: string): Scope {
  const scope = findScope(document, scopeId);
  if (!scope) throw new SlotworkError("not_found", `This graph has no subgraph "${scopeId}".`);
  return scope;
}

export function scopeIds(document: GraphDocument): string[] {
  return [MAIN_SCOPE, ...Object.keys(document.graphs)];
}

export function scopePath(scopeId: string): KeyPath {
  return scopeId === MAIN_SCOPE ? [] : ["graphs", scopeId];
}

export function scopeTitle(scope: Scope): string {
  return scope.title || scope.name;
}

export function findAsset(document: GraphDocument, scopeId: string, key: string): Asset | undefined {
  return own(scopeOf(document, scopeId).assets, key) ?? own(document.assets, key);
}

export function memoizePerScope<T>(
  derive: (document: GraphDocument, scopeId: string) => T,
): (document: GraphDocument, scopeId: string) => T {
  const cache = new WeakMap<GraphDocument, Map<string, T>>();
  return (document, scopeId) => {
    const byScope = cache.get(document) ?? new Map<string, T>();
    cache.set(document, byScope);
    if (!byScope.has(scopeId)) byScope.set(scopeId, derive(document, scopeId));
    return byScope.get(scopeId) as T;
  };
}

/** The document's own layers that hold for a step, earliest first. */
export function authorLayers(document: GraphDocument, scopeId: string, step?: Step): NamedLayer[] {
  const layers: NamedLayer[] = [];
  const scope = scopeOf(document, scopeId);
  if (document.metadata.layer) layers.push({ kind: "graph", name: document.name, layer: document.metadata.layer });
  if (scope !== document && scope.metadata.layer)
    layers.push({ kind: "graph", name: `${document.name}/${scope.name}`, layer: scope.metadata.layer });
  if (step?.configuration.layer) layers.push({ kind: "step", name: stepTitle(step), layer: step.configuration.layer });
  return layers;
}

/** Every layer that stands anywhere in a document. */
export function documentLayers(document: GraphDocument): Layer[] {
  return scopeIds(document)
    .map((id) => scopeOf(document, id))
    .flatMap((scope) =>
      [scope.metadata.layer, ...scope.nodes.map((step) => step.configuration.layer)].flatMap((layer) => layer ?? []),
    );
}

export function findStep(scope: Scope, stepId: string): Step | undefined {
  return scope.nodes.find(({ id }) => id === stepId);
}

export const stepsById = memoizePerScope(
  (document, scopeId) => new Map(scopeOf(document, scopeId).nodes.map((step) => [step.id, step])),
);
