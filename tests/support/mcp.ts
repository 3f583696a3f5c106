import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { startServer } from "./servers.ts";

const INFO = { name: "test", version: "1" };

export const textTool = (name, names, rest = {}) => ({
  name,
  inputSchema: {
    type: "object",
    properties: Object.fromEntries(names.map((property) => [property, { type: "string" }])),
  },
  ...rest,
});

/** It takes an `amount`, these texts, and these other properties. */
export function refundTool(names, properties = {}) {
  const { inputSchema } = textTool("refund", names);
  return {
    name: "refund",
    inputSchema: {
      ...inputSchema,
      properties: { amount: { type: "number" }, ...inputSchema.properties, ...properties },
    },
  };
}

/** An MCP server on the official SDK. By default each tool gives back its arguments. Its fields can be changed while it runs. */
export async function startUpstream(tools, port = 0) {
  const upstream = {
    tools,
    calls: [],
    /** Gives true if it has answered the request itself. */
    intercept: (_body, _response) => false,
    list: () => ({ tools: upstream.tools }),
    reply: ({ arguments: given }) => ({ content: [{ type: "text", text: JSON.stringify(given) }] }),
  };
  const handler = createMcpHandler(() => {
    const server = new Server(INFO, { capabilities: { tools: { listChanged: true } } });
    server.setRequestHandler("tools/list", ({ params }) => upstream.list(params?.cursor));
    server.setRequestHandler("tools/call", ({ params }, { mcpReq, http }) => {
      upstream.calls.push(params.arguments);
      return upstream.reply(params, mcpReq, Object.fromEntries(http.req.headers));
    });
    return server;
  });
  const serve = toNodeHandler(handler);
  return Object.assign(
    upstream,
    { handler },
    await startServer(
      async ({ body }, response, request) =>
        (await upstream.intercept(body, response, request)) || serve(request, response, body),
      port,
    ),
  );
}

/** The official client. `modern` speaks 2026-07-28, and `legacy` the older handshake. */
export async function connectMcp({ url, headers }, route, era = "modern", onQuestion = undefined) {
  const client = new Client(INFO, {
    versionNegotiation: era === "modern" ? { mode: "auto" } : undefined,
    capabilities: onQuestion ? { elicitation: { form: {} } } : {},
  });
  if (onQuestion)
    client.setRequestHandler("elicitation/create", ({ params }) => ({ action: "accept", content: onQuestion(params) }));
  await client.connect(new StreamableHTTPClientTransport(new URL(url + route), { requestInit: { headers } }));
  return Object.assign(client, {
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    async use(name, given = {}, options = undefined) {
      const result = await client.callTool({ name, arguments: given }, options);
      return { ...result, text: result.content.map(({ text }) => text ?? "").join("\n") };
    },
  });
}
