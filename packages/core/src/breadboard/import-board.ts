import type { JsonObject } from "../common/json.ts";
import { mapValues } from "../common/json.ts";
import { parseWith } from "../common/parse-with.ts";
import type { Asset, GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { parseDocument, refuseTooManySteps } from "../graph/parse-document.ts";
import type { ParameterMetadata } from "../parameter/metadata.ts";
import { PARAMETER_TYPES } from "../parameter/metadata.ts";
import { stringList } from "../schema/walk.ts";
import type { BoardScope, BoardStep } from "./board.ts";
import { boardSchema, contentParts, inlineFileOf, textOfPart } from "./board.ts";
import { importStep, routeLabel } from "./import-step.ts";
import { withLists } from "./lists.ts";

export interface ImportedGraph {
  document: GraphDocument;
  /** All that was changed or not carried over. */
  warnings: string[];
}

type BoardEdge = NonNullable<BoardScope["edges"]>[number];
type Note = (message: string) => void;

function importAssets(scopes: BoardScope[], note: Note): Map<string, Asset> {
  const assets = new Map<string, Asset>();
  for (const [key, { data, metadata }] of scopes.flatMap((scope) => Object.entries(scope.assets ?? {}))) {
    // Keys that start with @@ are the editor's own thumbnails and splash screens.
    if (key.startsWith("@@")) continue;
    const title = stringList(metadata?.title)[0] || key;
    const parts = contentParts(data);
    const file = parts.map((part) => inlineFileOf(part, title)).find(Boolean);
    if (file && parts.length > 1) note(`Of the asset "${title}", only its first file was carried over.`);
    if (metadata?.type === "connector") note(`The connector "${title}" is kept as text, and connects to nothing.`);
    if (parts.some((part) => part.fileData || part.storedData))
      note(`The asset "${title}" is stored elsewhere, so only its link was carried over.`);
    assets.set(key, { title, value: file ?? parts.map(textOfPart).join("") });
  }
  return assets;
}

function importParameter(metadata: JsonObject): ParameterMetadata {
  const [title, description] = [metadata.title, metadata.description].map((value) => stringList(value)[0]);
  const [modality, otherModality] = stringList(metadata.modality).map((name) => name.toLowerCase());
  const type = otherModality ? "any" : PARAMETER_TYPES.find((known) => known === modality && known !== "text");
  const parts = contentParts(Array.isArray(metadata.sample) ? metadata.sample[0] : metadata.sample);
  const sample =
    (type && parts.map((part) => inlineFileOf(part, "sample")).find(Boolean)) || parts.map(textOfPart).join("");
  return {
    ...(title ? { title } : {}),
    ...(description ? { description } : {}),
    ...(type ? { type } : {}),
    ...(sample ? { sample } : {}),
  };
}

function importScope(
  scope: BoardScope,
  assets: Map<string, Asset>,
  subgraphIds: ReadonlySet<string>,
  note: Note,
): JsonObject {
  const titles = new Map(scope.nodes.map((step) => [step.id, step.metadata?.title || step.id]));
  const incoming = new Map(scope.nodes.map((step): [string, BoardEdge[]] => [step.id, []]));
  const routers = new Map<string, BoardStep | undefined>();
  for (const edge of scope.edges ?? []) {
    if (titles.has(edge.from) && titles.has(edge.to)) incoming.get(edge.to)?.push(edge);
    else note(`A wire from "${edge.from}" to "${edge.to}" had a missing end, and was left out.`);
    if (edge.out === edge.to)
      routers.set(
        edge.from,
        scope.nodes.find(({ id }) => id === edge.from),
      );
  }
  const edges = new Map<string, JsonObject>();
  const nodes = scope.nodes.map((step) => {
    const wires = incoming.get(step.id) ?? [];
    const byPort = new Map(wires.map((edge) => [edge.in, edge.from]));
    const wired = new Set(wires.map((edge) => edge.from));
    const mentioned = new Set<string>();
    const imported = importStep(step, routers.has(step.id), {
      sourceOf: (partPath) => {
        const source = byPort.get(`p-z-${partPath}`) ?? (wired.has(partPath) ? partPath : undefined);
        if (source !== undefined) mentioned.add(source);
        return source;
      },
      hasTarget: (chip) =>
        chip.type === "asset"
          ? assets.has(chip.path)
          : !chip.path.startsWith("#") || subgraphIds.has(chip.path.slice(1)),
      keepFile: (part) => {
        const key = `file_${assets.size + 1}`;
        const file = inlineFileOf(part, key);
        return file && assets.set(key, { title: key, value: file }) && key;
      },
      note: (message) => note(`"${titles.get(step.id)}": ${message}`),
    });
    for (const { from, to, out, in: port } of wires) {
      const key = JSON.stringify([from, to, out === to]);
      if (out === to) edges.set(key, { from, to, route: routeLabel(routers.get(from), to) ?? titles.get(to) ?? to });
      // A wire that fills a chip is implied by the chip.
      else if (!edges.has(key) && (port === "context" || !mentioned.has(from))) edges.set(key, { from, to });
    }
    return imported;
  });
  const parameters = mapValues(scope.metadata?.parameters ?? {}, importParameter) as JsonObject;
  return {
    title: scope.title ?? "",
    description: scope.description ?? "",
    nodes,
    edges: [...edges.values()],
    metadata: { parameters },
  };
}

/** Converts a Breadboard or Opal board. */
export function importBoard(value: JsonObject): ImportedGraph {
  refuseTooManySteps(value);
  const board = parseWith(boardSchema, value);
  const warnings = new Set<string>();
  const note: Note = (message) => void warnings.add(message);
  const subgraphs = board.graphs ?? {};
  const assets = importAssets([board, ...Object.values(subgraphs)], note);
  const ids = new Set(Object.keys(subgraphs));
  const main = importScope(board, assets, ids, note);
  const graphs = mapValues(subgraphs, (subgraph) => importScope(subgraph, assets, ids, note));
  const plain = parseDocument({ ...main, graphs, assets: Object.fromEntries(assets) });
  const listed = Object.entries({ [MAIN_SCOPE]: board, ...subgraphs }).reduce(
    (document, [scopeId, { nodes }]) => withLists(document, scopeId, nodes, note),
    plain,
  );
  return { document: listed === plain ? plain : parseDocument(listed), warnings: [...warnings] };
}
