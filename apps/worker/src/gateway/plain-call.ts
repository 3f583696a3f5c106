import type { IncomingMessage, ServerResponse } from "node:http";
import { isJSONRPCRequest, type JSONRPCRequest, type Server, type Transport } from "@modelcontextprotocol/server";
import { stringifyJson } from "@slotwork/core/common";

/** A tool call of a protocol before 2026-07-28 that asks for no progress, so that its whole answer is one message. */
export function isPlainCall({ headers }: IncomingMessage, body: unknown): body is JSONRPCRequest {
  const isOlder = /^2025-/.test(String(headers["mcp-protocol-version"]));
  return (
    isOlder &&
    Boolean(headers.accept?.includes("application/json")) &&
    isJSONRPCRequest(body) &&
    body.method === "tools/call" &&
    !body.params?._meta
  );
}

/** The SDK's server still handles it. Only the SDK's transport is left out, whose event stream costs more than the call. */
export async function servePlainCall(server: Server, call: JSONRPCRequest, response: ServerResponse): Promise<void> {
  const transport: Transport = {
    start: async () => {},
    close: async () => transport.onclose?.(),
    send: async (message) =>
      void ("method" in message || response.setHeader("content-type", "application/json").end(stringifyJson(message))),
  };
  await server.connect(transport);
  response.on("close", () => transport.close());
  transport.onmessage?.(call);
}
