import type { ServerResponse } from "node:http";
import type { Json } from "@slotwork/core/common";

/** What next.config.mjs adds to Next's replies, and matters for one that is no page. */
export const API_HEADERS = {
  "cache-control": "no-store, no-transform",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

/** Turns an MCP request away, in the shape of a JSON-RPC error. */
export function refuseMcp(
  response: ServerResponse,
  status: number,
  message: string,
  headers?: Record<string, string>,
  { id = null, code = -32000 }: { id?: Json; code?: number } = {},
): void {
  response
    .writeHead(status, { ...API_HEADERS, "content-type": "application/json", ...headers })
    .end(JSON.stringify({ jsonrpc: "2.0", id, error: { code, message } }));
}

/** Aborts if the client goes away before it has its whole reply. */
export function whenClientLeaves(response: ServerResponse): AbortSignal {
  const left = new AbortController();
  if (response.destroyed) left.abort();
  response.on("close", () => response.writableFinished || left.abort());
  return left.signal;
}
