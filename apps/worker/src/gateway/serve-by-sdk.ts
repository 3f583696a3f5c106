import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { createMcpHandler } from "@modelcontextprotocol/server";
import type { Json } from "@slotwork/core/common";
import { unwrapLongNumbers } from "@slotwork/core/common";
import { whenClientLeaves } from "@slotwork/server/http";
import { rewriteJson } from "../outbound/rewrite-json.ts";
import type { GatewayClient } from "./client.ts";
import { serverFor } from "./server.ts";

const handler = createMcpHandler(({ authInfo }) => serverFor(authInfo?.extra?.client as GatewayClient));

/** Has the SDK answer a message that has been read. Its own adapter would write the message out again, and send a short reply in pieces. */
export async function serveBySdk(
  client: GatewayClient,
  { method, url, headers }: IncomingMessage,
  parsedBody: Json | undefined,
  response: ServerResponse,
): Promise<void> {
  const init = { method, headers: headers as Record<string, string>, signal: whenClientLeaves(response) };
  const authInfo = { token: "", clientId: client.actor.userId, scopes: [], extra: { client } };
  const reply = await handler.fetch(new Request(`http://worker${url}`, init), { authInfo, parsedBody });
  response.statusCode = reply.status;
  for (const [name, value] of reply.headers) if (name !== "content-length") response.setHeader(name, value);
  if (!reply.headers.get("content-type")?.startsWith("text/event-stream"))
    return void response.end(unwrapLongNumbers(await reply.text()));
  // The only way for it to fail is that the client leaves.
  await pipeline(rewriteJson(reply, unwrapLongNumbers).body ?? [], response).catch(() => {});
}
