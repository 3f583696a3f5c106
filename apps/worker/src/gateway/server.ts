import { isInputRequiredResult, Server } from "@modelcontextprotocol/server";
import type { JsonObject } from "@slotwork/core/common";
import { IMPLEMENTATION } from "../mcp/upstreams.ts";
import type { GatewayClient, McpRequest } from "./client.ts";
import { offeredCapabilities, serveOffers } from "./offers.ts";
import { onGivenUp } from "./older-clients.ts";
import { serveCall } from "./serve-call.ts";

/** The server that answers one request. */
export function serverFor(client: GatewayClient): Server {
  const server = new Server(IMPLEMENTATION, {
    capabilities: { tools: {}, ...offeredCapabilities(client) },
    cacheHints: { "tools/list": { ttlMs: 0, cacheScope: "private" } },
  });
  server.setRequestHandler("tools/list", () => ({ tools: client.catalog.listing }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const ended = new AbortController();
    const end = (): void => ended.abort();
    if (mcpReq.signal.aborted) end();
    mcpReq.signal.addEventListener("abort", end);
    const stopListening = onGivenUp(client, mcpReq.id, end);
    const request: McpRequest = {
      ...mcpReq,
      signal: ended.signal,
      ask: async (id, method, given) =>
        server.transport?.send({ jsonrpc: "2.0", id, method, params: given }, { relatedRequestId: mcpReq.id }),
    };
    const result = await serveCall(client, params.name, (params.arguments ?? {}) as JsonObject, request).finally(() => {
      stopListening();
      mcpReq.signal.removeEventListener("abort", end);
    });
    // Before 2026-07-28, structured content had to be an object.
    return isInputRequiredResult(result) ? result : server.projectCallToolResult(result, undefined);
  });
  serveOffers(server, client);
  return server;
}
