import { filterKeys, own } from "../common/json.ts";
import { uniqueName } from "../common/names.ts";
import type { GraphDocument, Scope } from "../graph/document.ts";
import { chipsOf, subgraphAt, toolRefsOf } from "../graph/mentions.ts";
import { blankDocument } from "../graph/parse-document.ts";
import { scopeOf } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { stepTitle } from "../graph/step.ts";
import { parametersOf } from "../graph/where-used.ts";
import { renameGraph } from "./layers.ts";
import type { Position } from "./steps.ts";
import { editScope, mapStepChips, positionOf } from "./steps.ts";
import { renameSubgraph } from "./subgraphs.ts";

/** Copied steps are a small graph document of their own, with the parameters, assets and subgraphs that they use. */
export function copySteps(document: GraphDocument, scopeId: string, stepIds: ReadonlySet<string>): GraphDocument {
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
  return {
    ...blankDocument("Copied steps"),
    name: document.name,
    nodes,
    edges: scope.edges.filter(({ from, to }) => stepIds.has(from) && stepIds.has(to)),
    metadata: {
      parameters: Object.fromEntries(
        used.map(({ field, metadata }) => [field.name, { ...metadata, title: field.title }]),
      ),
    },
    graphs,
    assets: filterKeys({ ...document.assets, ...scope.assets }, (key) => assetKeys.has(key)),
  };
}

/** Pasted steps point at each other's copies. What the graph already has (a parameter, an asset, a subgraph) is kept. */
export function pasteSteps(
  document: GraphDocument,
  scopeId: string,
  copied: GraphDocument,
  newIds: ReadonlyMap<string, string>,
  offset: Position,
): GraphDocument {
  let result: GraphDocument = { ...document, assets: { ...copied.assets, ...document.assets } };
  let source = renameGraph(copied, document.name);
  const missing = Object.keys(source.graphs).filter((id) => !own(document.graphs, id));
  for (const id of missing) {
    const taken = new Set(
      [
        ...Object.values(document.graphs),
        ...missing.filter((other) => other !== id).map((other) => scopeOf(source, other)),
      ].map(({ name }) => name),
    );
    const { name } = scopeOf(source, id);
    if (taken.has(name))
      source = renameSubgraph(
        source,
        id,
        uniqueName(name, (candidate) => taken.has(candidate)),
      );
  }
  result = { ...result, graphs: { ...result.graphs, ...filterKeys(source.graphs, (id) => missing.includes(id)) } };

  const existing = new Set(parametersOf(document, scopeId).map(({ field }) => field.name));
  const takenTitles = new Set(scopeOf(document, scopeId).nodes.map(stepTitle));
  const titles = new Map(
    source.nodes.map((step) => [step.id, uniqueName(stepTitle(step), (title) => takenTitles.has(title), " ")]),
  );
  const idOf = (id: string): string => newIds.get(id) ?? id;
  const nodes = source.nodes.map((step): Step => {
    const { x, y } = positionOf(step);
    const rewired = mapStepChips(step, (chip) =>
      chip.type === "in" && titles.has(chip.path)
        ? { ...chip, path: idOf(chip.path), title: titles.get(chip.path) }
        : chip,
    );
    return {
      ...rewired,
      id: idOf(step.id),
      metadata: { ...step.metadata, title: titles.get(step.id), visual: { x: x + offset.x, y: y + offset.y } },
    };
  });
  return editScope(result, scopeId, (scope) => {
    scope.nodes.push(...nodes);
    scope.edges.push(...source.edges.map((edge) => ({ ...edge, from: idOf(edge.from), to: idOf(edge.to) })));
    Object.assign(
      scope.metadata.parameters,
      filterKeys(source.metadata.parameters, (name) => !existing.has(name)),
    );
  });
}
