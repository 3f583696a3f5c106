import type { z } from "zod";
import type { Json, JsonObject } from "../common/json.ts";
import { FETCH_URL } from "../layer/tool-id.ts";
import { httpRequestSignature, READ_METHODS } from "./builtins.ts";
import { signaturesOfOperations } from "./from-operations.ts";
import { signaturesOfServer } from "./from-server.ts";
import type { ConnectedSource, Signature, ToolOptions, ToolSource } from "./signature.ts";
import { CONNECTED_SOURCES, noOptionsSchema, outsideOptionsSchema } from "./signature.ts";

interface SourceKind {
  /** Whether a call leaves Slotwork. */
  isOutside(signature: Signature): boolean;
  /** Whether a call may be sent a second time if its result is lost. */
  isRepeatable(signature: Signature, effective: JsonObject): boolean;
  /** Whether its names were made for MCP, and so reach an MCP client as they are. */
  hasMcpNames: boolean;
}

interface ConnectedSourceKind extends SourceKind {
  /** Whether the worker fetches a listing of its tools, and watches that for changes. */
  isListed: boolean;
  /** A connection's tools, from its last listing if it has one. */
  toolsOf(connection: string, listing: Json[]): Signature[];
}

const isReadOnly = ({ readOnly }: Signature): boolean => readOnly;

/** All that core and the server need to know of each source of tools. */
export const TOOL_SOURCES: Record<ToolSource, SourceKind> & Record<ConnectedSource, ConnectedSourceKind> = {
  graph: { isOutside: () => false, isRepeatable: isReadOnly, hasMcpNames: false },
  builtin: { isOutside: ({ id }) => id === FETCH_URL, isRepeatable: isReadOnly, hasMcpNames: false },
  mcp: {
    isOutside: () => true,
    isRepeatable: isReadOnly,
    hasMcpNames: true,
    isListed: true,
    toolsOf: (connection, listing) => signaturesOfServer(listing, connection).tools,
  },
  openapi: {
    isOutside: () => true,
    isRepeatable: isReadOnly,
    hasMcpNames: false,
    isListed: true,
    toolsOf: (connection, listing) => signaturesOfOperations(listing, connection),
  },
  http: {
    isOutside: () => true,
    isRepeatable: (_signature, { method }) => READ_METHODS.includes(String(method ?? "GET")),
    hasMcpNames: false,
    isListed: false,
    toolsOf: (connection) => [httpRequestSignature(connection)],
  },
};

export function isConnectedSource(kind: string): kind is ConnectedSource {
  return CONNECTED_SOURCES.some((source) => source === kind);
}

export const LISTED_SOURCES = CONNECTED_SOURCES.filter((source) => TOOL_SOURCES[source].isListed);

export function isListedSource(kind: string): boolean {
  return LISTED_SOURCES.some((source) => source === kind);
}

export function optionsSchemaOf(signature: Signature): z.ZodType<ToolOptions> {
  return TOOL_SOURCES[signature.source].isOutside(signature) ? outsideOptionsSchema : noOptionsSchema;
}
