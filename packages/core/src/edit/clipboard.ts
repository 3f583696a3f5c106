import * as z from "zod";
import { filterKeys, own, withoutUndefined } from "../common/json.ts";
import { uniqueName } from "../common/names.ts";
import { tryParseJson } from "../common/parse-json.ts";
import type { GraphDocument, Scope } from "../graph/document.ts";
import { edgeSchema, MAIN_SCOPE } from "../graph/document.ts";
import { chipsOf, subgraphAt, toolIdOf, toolRefsOf } from "../graph/mentions.ts";
import { blankDocument } from "../graph/parse-document.ts";
import { authorLayers, findStep, scopeOf } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { stepTitle } from "../graph/step.ts";
import { parametersOf } from "../graph/where-used.ts";
import type { Layer } from "../layer/layer.ts";
import { rulesFor } from "../layer/layer.ts";
import { adoptCopied, withOwnRules, withRules } from "./adopt-copied.ts";
import { edgeKey } from "./changes.ts";
import { relinkTools } from "./layers.ts";
import type { Position } from "./steps.ts";
import { editScope, mapStepChips, positionOf } from "./steps.ts";

/** Where steps were copied from: the scope, with its steps' ids and its wires, in file order. */
const originSchema = z.object({
  graphId: z.string().optional(),
  scopeId: z.string(),
  stepIds: z.array(z.string()),
  edges: z.array(edgeSchema),
});
type Origin = z.infer<typeof originSchema>;

/** The rules that the graph's own layers have for these steps' tools. */
function rulesAround(document: GraphDocument, scopeId: string, steps: readonly Step[]): Layer | undefined {
  const toolIds = new Set(steps.flatMap(toolRefsOf).map((ref) => toolIdOf(document, ref.path)));
  const layers = authorLayers(document, scopeId);
  const around = [...toolIds].reduce<Layer>(
    (result, id) =>
      withRules(
        result,
        id,
        layers.flatMap(({ layer }) => rulesFor(layer, id).map(([, rule]) => rule)),
      ),
    {},
  );
  return around.tools && around;
}

/** Copied steps are a small graph document of their own, with the parameters, assets and subgraphs that they use. */
export function copySteps(
  document: GraphDocument,
  scopeId: string,
  stepIds: ReadonlySet<string>,
  graphId?: string,
): GraphDocument {
  const scope = scopeOf(document, scopeId);
  const nodes = scope.nodes.filter(({ id }) => stepIds.has(id));
  const reached = [...nodes];
  const graphs: Record<string, Scope> = {};
  for (const step of reached) {
    for (const ref of toolRefsOf(step)) {
      const id = subgraphAt(document, ref.path);
      if (id === undefined || own(graphs, id)) continue;
      graphs[id] = scopeOf(document, id);
      reached.push(...scopeOf(document, id).nodes);
    }
  }
  const assetKeys = new Set(reached.flatMap(chipsOf).flatMap((chip) => (chip.type === "asset" ? [chip.path] : [])));
  const used = parametersOf(document, scopeId).filter(({ usedIn }) => usedIn.some((id) => stepIds.has(id)));
  const origin: Origin = withoutUndefined({
    graphId,
    scopeId,
    stepIds: scope.nodes.map(({ id }) => id),
    edges: scope.edges,
  });
  const copied = {
    ...blankDocument("Copied steps"),
    name: document.name,
    nodes,
    edges: scope.edges.filter(({ from, to }) => stepIds.has(from) && stepIds.has(to)),
    metadata: withoutUndefined({
      origin,
      layer: rulesAround(document, scopeId, reached),
      parameters: Object.fromEntries(
        used.map(({ field, metadata }) => [field.name, { ...metadata, title: field.title }]),
      ),
    }),
    graphs,
    assets: filterKeys({ ...document.assets, ...scope.assets }, (key) => assetKeys.has(key)),
  };
  const ruled = withOwnRules(copied, MAIN_SCOPE, document, scopeId, Object.keys(copied.metadata.parameters));
  // By its id, since a name could mean another subgraph in the next graph.
  return relinkTools(ruled, (toolPath) => {
    const id = subgraphAt(copied, toolPath);
    return id === undefined ? toolPath : `#${id}`;
  });
}

export function isCopiedSteps(text: string): boolean {
  return z.object({ metadata: z.object({ origin: originSchema }) }).safeParse(tryParseJson(text)).success;
}

export const originOf = (copied: GraphDocument): Origin | undefined =>
  originSchema.safeParse(copied.metadata.origin).data;

function originIn(document: GraphDocument, scopeId: string, copied: GraphDocument): Origin | undefined {
  const origin = originOf(copied);
  return copied.name === document.name && origin?.scopeId === scopeId ? origin : undefined;
}

/** Steps that were cut from this scope get their ids back, so that the chips that point at them do again. */
export function idsForPaste(
  document: GraphDocument,
  scopeId: string,
  copied: GraphDocument,
  newId: () => string,
): Map<string, string> {
  const taken = new Set(scopeOf(document, scopeId).nodes.map(({ id }) => id));
  const wereCut = originIn(document, scopeId, copied) && !copied.nodes.some(({ id }) => taken.has(id));
  return new Map(copied.nodes.map(({ id }) => [id, wereCut ? id : newId()]));
}

/** Puts the items in the order of their keys in `order`, and the others after them. */
function sortLike<T>(items: T[], order: readonly string[], keyOf: (item: T) => string): void {
  const places = new Map(order.map((key, place) => [key, place]));
  items.sort((one, other) => (places.get(keyOf(one)) ?? order.length) - (places.get(keyOf(other)) ?? order.length));
}

/** Gives steps that were cut their wires and their places in the file again. Both decide the order of outputs. */
function putBack(scope: Scope, origin: Origin, pasted: ReadonlySet<string>): void {
  const present = new Set(scope.nodes.map(({ id }) => id));
  scope.edges.push(
    ...origin.edges.filter(
      ({ from, to }) => pasted.has(from) !== pasted.has(to) && present.has(from) && present.has(to),
    ),
  );
  sortLike(scope.nodes, origin.stepIds, ({ id }) => id);
  sortLike(scope.edges, origin.edges.map(edgeKey), edgeKey);
}

/** Pasted steps point at each other's copies, and do what they did. `offset` moves those that were not cut from here. */
export function pasteSteps(
  document: GraphDocument,
  scopeId: string,
  copied: GraphDocument,
  newIds: ReadonlyMap<string, string>,
  offset: Position,
): GraphDocument {
  const source = adoptCopied(copied, document, scopeId);
  const target = scopeOf(document, scopeId);
  const idOf = (id: string): string => newIds.get(id) ?? id;
  const origin = originIn(document, scopeId, copied);
  const isPutBack = origin && source.nodes.every(({ id }) => idOf(id) === id);
  const takenTitles = new Set(target.nodes.map(stepTitle));
  const titles = new Map(
    source.nodes.map((step) => [step.id, uniqueName(stepTitle(step), (title) => takenTitles.has(title), " ")]),
  );
  const nodes = source.nodes.map((step): Step => {
    const { x, y } = positionOf(step);
    const rewired = mapStepChips(step, (chip) => {
      if (chip.type !== "in") return chip;
      if (titles.has(chip.path)) return { ...chip, path: idOf(chip.path), title: titles.get(chip.path) };
      // Its step stayed behind. It shows as broken here, and does not take another's output that has the same id.
      return origin ? chip : { ...chip, path: uniqueName(chip.path, (id) => findStep(target, id) !== undefined) };
    });
    const visual = isPutBack ? { x, y } : { x: x + offset.x, y: y + offset.y };
    return { ...rewired, id: idOf(step.id), metadata: { ...step.metadata, title: titles.get(step.id), visual } };
  });
  const existing = new Set(parametersOf(document, scopeId).map(({ field }) => field.name));
  const result = {
    ...document,
    assets: { ...source.assets, ...document.assets },
    graphs: { ...document.graphs, ...filterKeys(source.graphs, (id) => !own(document.graphs, id)) },
  };
  const added = Object.keys(source.metadata.parameters).filter((name) => !existing.has(name));
  return editScope(withOwnRules(result, scopeId, source, MAIN_SCOPE, added), scopeId, (scope) => {
    scope.nodes.push(...nodes);
    scope.edges.push(...source.edges.map((edge) => ({ ...edge, from: idOf(edge.from), to: idOf(edge.to) })));
    Object.assign(
      scope.metadata.parameters,
      filterKeys(source.metadata.parameters, (name) => !existing.has(name)),
    );
    if (isPutBack) putBack(scope, origin, new Set(titles.keys()));
  });
}
