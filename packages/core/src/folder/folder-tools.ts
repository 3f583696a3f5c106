import { isObject } from "../common/json.ts";
import { connectionTools } from "../connection/connection-tools.ts";
import type { GraphDocument } from "../graph/document.ts";
import { scopeToolId } from "../graph/mentions.ts";
import { pinKey } from "../graph/pins.ts";
import { documentSignatures, scopeSignature } from "../graph/scope-signature.ts";
import { scopeIds } from "../graph/scopes.ts";
import { parseGraphToolId } from "../layer/tool-id.ts";
import type { RunRules } from "../run/check-call.ts";
import { BUILTIN_SIGNATURES } from "../signature/builtins.ts";
import type { Signature } from "../signature/signature.ts";
import { isConnectedSource } from "../signature/tool-sources.ts";
import type { TeamFolder } from "./team-folder.ts";

export interface FolderTools {
  /** Every tool that a layer may name. */
  all: Signature[];
  /** A graph's `target.snapshot` is a key for `publishedDocument`. */
  find: RunRules["findTeamTool"];
}

/** By a graph's name, or by a pin's key. */
export function publishedDocument({ graphs, versions }: TeamFolder, key: string): GraphDocument | undefined {
  const graph = graphs.get(key);
  return graph && !graph.draft ? graph.document : versions.get(key);
}

/** The tools that a team would have with this folder. */
export function folderTools(folder: TeamFolder): FolderTools {
  const connected = [...folder.connections].flatMap(([name, { kind, operations }]) => {
    const picked = operations && new Set<unknown>(operations);
    const listing = folder.listings.get(name)?.filter((tool) => isObject(tool) && (picked?.has(tool.name) ?? true));
    return isConnectedSource(kind) ? connectionTools(kind, name, listing ?? [], []) : [];
  });
  const byId = new Map(connected.map((tool) => [tool.id, tool]));
  const find: FolderTools["find"] = ({ path, version }) => {
    const graph = parseGraphToolId(path)?.graph;
    if (graph === undefined) return byId.get(path);
    const snapshot = version ? pinKey({ graph, version }) : graph;
    const document = publishedDocument(folder, graph) && publishedDocument(folder, snapshot);
    const scopeId = document && scopeIds(document).find((id) => scopeToolId(document, id) === path);
    return document && scopeId !== undefined
      ? { ...scopeSignature(document, scopeId), target: { snapshot, scopeId } }
      : undefined;
  };
  const graphs = [...folder.graphs.values()].flatMap(({ document }) => documentSignatures(document));
  return { all: [...graphs, ...connected, ...BUILTIN_SIGNATURES], find };
}
