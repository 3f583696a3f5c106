import type { GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { findScope, scopeIds } from "../graph/scopes.ts";
import { parametersOf } from "../graph/where-used.ts";
import { findField } from "../parameter/metadata.ts";
import { copySteps, originOf } from "./clipboard.ts";
import { renameGraph } from "./layers.ts";
import { renameAll } from "./namespace.ts";
import { parameterSpace } from "./parameter-renames.ts";
import { editScope, retitleChips } from "./steps.ts";
import { renameSubgraph } from "./subgraphs.ts";

/** The copy, with the names that its subgraphs and parameters have in `now`. */
function withNamesOf(copied: GraphDocument, now: GraphDocument): GraphDocument {
  let result = renameGraph(copied, now.name);
  for (const scopeId of scopeIds(copied)) {
    const scope = findScope(now, scopeId);
    if (!scope) continue;
    if (scopeId !== MAIN_SCOPE) result = renameSubgraph(result, scopeId, scope.name);
    const space = parameterSpace(scopeId);
    const fields = parametersOf(now, scopeId).map(({ field }) => field);
    const byFormerName = space.namesIn(result).flatMap((name) => {
      const current = findField(fields, name)?.name ?? name;
      return current === name ? [] : [[name, current] as const];
    });
    result = renameAll(result, space, new Map([...space.renames(result, now), ...byFormerName]));
  }
  return result;
}

function withChipsRetitled(copied: GraphDocument): GraphDocument {
  const titles = [
    ...Object.entries(copied.metadata.parameters).map(([name, { title }]) => ["param", name, title] as const),
    ...Object.entries(copied.assets).map(([key, { title }]) => ["asset", key, title] as const),
    ...Object.entries(copied.graphs).map(([id, { title }]) => ["tool", `#${id}`, title] as const),
  ];
  return titles.reduce(
    (result, [type, path, title]) => (title ? retitleChips(result, MAIN_SCOPE, type, path, title) : result),
    copied,
  );
}

/**
 * Steps that were copied from this very graph, as they would be had they stayed in it: with its parameters, assets, subgraphs and
 * rules as they are now. The copy keeps only those that the graph has lost. A graph is known by its id, since its name can change.
 */
export function refreshCopied(copied: GraphDocument, document: GraphDocument, graphId: string): GraphDocument {
  const origin = originOf(copied);
  if (origin?.graphId === undefined) return copied;
  if (origin.graphId !== graphId) return { ...copied, metadata: { ...copied.metadata, origin: undefined } };
  const home = findScope(document, origin.scopeId);
  if (!home) return renameGraph(copied, document.name);
  const named = withNamesOf(copied, { ...document, nodes: home.nodes, metadata: home.metadata });
  const around = {
    ...document,
    assets: { ...named.assets, ...document.assets },
    graphs: { ...named.graphs, ...document.graphs },
  };
  const stayed = editScope(around, origin.scopeId, (scope) => {
    Object.assign(scope, { nodes: named.nodes, edges: named.edges });
    scope.metadata.parameters = { ...named.metadata.parameters, ...home.metadata.parameters };
  });
  const fresh = copySteps(stayed, origin.scopeId, new Set(named.nodes.map(({ id }) => id)));
  return withChipsRetitled({ ...fresh, metadata: { ...fresh.metadata, origin } });
}
