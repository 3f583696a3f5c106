import { looksLikeBoard } from "../breadboard/board.ts";
import type { ImportedGraph } from "../breadboard/import-board.ts";
import { importBoard } from "../breadboard/import-board.ts";
import { SlotworkError } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { isObject, nestsTooDeep, TOO_DEEP } from "../common/json.ts";
import { parseJson } from "../common/parse-json.ts";
import { GRAPH_FORMAT_VERSION } from "../graph/document.ts";
import { parseDocument, refuseNewerFormat } from "../graph/parse-document.ts";
import { isOpenApiDocument, isOpenApiYaml } from "../openapi/recognise.ts";
import type { BrokenTool } from "../signature/from-json-schema.ts";
import { signaturesOfToolList } from "../signature/from-json-schema.ts";
import type { Signature } from "../signature/signature.ts";

export type Source = ({ kind: "graph" } & ImportedGraph) | { kind: "tools"; tools: Signature[]; broken: BrokenTool[] };

function toolListIn(value: Json): Json[] | undefined {
  if (Array.isArray(value)) return value.some((item) => isObject(item) && "inputSchema" in item) ? value : undefined;
  if (!isObject(value) || "nodes" in value) return undefined;
  // People often save the whole JSON-RPC reply.
  return Array.isArray(value.tools) ? value.tools : isObject(value.result) ? toolListIn(value.result) : undefined;
}

/** Reads a Slotwork document or a Breadboard board, given as JSON text or as its value. */
export function readGraph(input: unknown): ImportedGraph {
  const value =
    typeof input !== "string" ? (input as Json) : isOpenApiYaml(input) ? { openapi: true } : parseJson(input);
  if (isOpenApiDocument(value) && !("nodes" in value))
    throw new SlotworkError("invalid", "This is an OpenAPI document, not a graph.");
  if (nestsTooDeep(value)) throw new SlotworkError("invalid", TOO_DEEP);
  if (isObject(value)) refuseNewerFormat(value, GRAPH_FORMAT_VERSION, "graph");
  if (!isObject(value) || !("nodes" in value)) {
    const kind = toolListIn(value)
      ? "This is a tool list, not a graph"
      : isObject(value) && isObject(value.tools)
        ? "This is a layer, not a graph"
        : "This is not a graph";
    throw new SlotworkError("invalid", `${kind}: a graph document or a board is an object with "nodes".`);
  }
  return looksLikeBoard(value) ? importBoard(value) : { document: parseDocument(value), warnings: [] };
}

/** Reads a graph, a board or an MCP `tools/list` result. An OpenAPI document is left for `toolsOfApi`, which is slow to load. */
export function readSource(text: string, connection?: string): Source | undefined {
  if (isOpenApiYaml(text)) return undefined;
  const value = parseJson(text);
  if (isOpenApiDocument(value)) return undefined;
  const list = toolListIn(value);
  return list ? { kind: "tools", ...signaturesOfToolList(list, connection) } : { kind: "graph", ...readGraph(value) };
}
