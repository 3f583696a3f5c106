import { filterKeys } from "../common/json.ts";
import { snakeName, uniqueName } from "../common/names.ts";
import type { GraphDocument, Scope } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { scopeToolId, subgraphAt } from "../graph/mentions.ts";
import { scopeIds, scopeOf } from "../graph/scopes.ts";
import { BUILTIN_IDS } from "../layer/tool-id.ts";
import { relinkTools, renameToolKeys } from "./layers.ts";
import { editScope, retitleChips } from "./steps.ts";

function freeSubgraphName(document: GraphDocument, title: string, exceptId?: string): string {
  const taken = new Set([
    ...BUILTIN_IDS,
    ...Object.entries(document.graphs).flatMap(([id, { name }]) => (id === exceptId ? [] : [name])),
  ]);
  return uniqueName(snakeName(title, "subgraph"), (name) => taken.has(name));
}

export function addSubgraph(
  document: GraphDocument,
  id: string,
  title: string,
  content?: Partial<Scope>,
): GraphDocument {
  const scope: Scope = {
    title,
    description: "",
    nodes: [],
    edges: [],
    metadata: { parameters: {} },
    ...content,
    name: freeSubgraphName(document, title),
  };
  return { ...document, graphs: { ...document.graphs, [id]: scope } };
}

export function removeSubgraph(document: GraphDocument, id: string): GraphDocument {
  return { ...document, graphs: filterKeys(document.graphs, (other) => other !== id) };
}

export function describeScope(
  document: GraphDocument,
  scopeId: string,
  patch: Partial<Pick<Scope, "title" | "description">>,
): GraphDocument {
  const edited = editScope(document, scopeId, (scope) => Object.assign(scope, patch));
  const { title } = patch;
  return title && scopeId !== MAIN_SCOPE
    ? scopeIds(edited).reduce((result, id) => retitleChips(result, id, "tool", `#${scopeId}`, title), edited)
    : edited;
}

/** Changes the name that models and layers know a subgraph by. The document's own layers follow. */
export function renameSubgraph(document: GraphDocument, id: string, wanted: string): GraphDocument {
  const before = scopeOf(document, id).name;
  const name = freeSubgraphName(document, wanted, id);
  const fullId = scopeToolId(document, id);
  const pinned = relinkTools(document, (toolPath) => (subgraphAt(document, toolPath) === id ? `#${id}` : toolPath));
  const renamed = renameToolKeys(pinned, (key) =>
    key === before ? name : key === fullId ? `graph/${document.name}/${name}` : key,
  );
  return editScope(renamed, id, (scope) => Object.assign(scope, { name }));
}
