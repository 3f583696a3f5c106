// The model and the MCP server of the agent run. They answer at once and cost little, so that they hide no contender's cost.

import { text as readText } from "node:stream/consumers";
import { textTool } from "../tests/support/mcp.ts";
import { chatChunk, lastText, startStreamingServer, toolResults } from "../tests/support/servers.ts";

const LOOK_UP = textTool("look_up", ["text", "tenant"], { annotations: { readOnlyHint: true } });
const MCP_RESULTS = {
  initialize: () => ({
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: "mock", version: "1" },
  }),
  "tools/list": () => ({ tools: [LOOK_UP] }),
  "tools/call": (params) => ({ content: [{ type: "text", text: Object.values(params.arguments).sort().join(" ") }] }),
};

const send = (response, type, text) => response.setHeader("content-type", type).end(text);

function answerMcp({ id, method, params }, response) {
  if (id === undefined) return response.writeHead(202).end();
  const result = MCP_RESULTS[method]?.(params);
  const outcome = result ? { result } : { error: { code: -32601, message: "No such method" } };
  send(response, "application/json", JSON.stringify({ jsonrpc: "2.0", id, ...outcome }));
}

/** It calls the tool with its prompt, and then repeats the result. It streams only if it is asked to. */
function answerModel(body, response) {
  const [content] = toolResults(body);
  const { name, parameters } = body.tools.find((tool) => tool.function.name.endsWith(LOOK_UP.name)).function;
  if (parameters.properties.tenant) return response.writeHead(400).end("The hidden argument was declared.");
  const call = { name, arguments: JSON.stringify({ text: lastText(body) }) };
  const message = content ? { content } : { tool_calls: [{ index: 0, id: "c", type: "function", function: call }] };
  const last = chatChunk({}, content ? "stop" : "tool_calls");
  if (!body.stream)
    return send(response, "application/json", JSON.stringify({ ...last, choices: [{ ...last.choices[0], message }] }));
  const events = [...[chatChunk(message), last].map((chunk) => JSON.stringify(chunk)), "[DONE]"];
  send(response, "text/event-stream", events.map((event) => `data: ${event}\n\n`).join(""));
}

const { url } = await startStreamingServer(async (request, response) => {
  if (request.url.endsWith("/models")) return send(response, "application/json", '{"data":[{"id":"m"}]}');
  if (request.method !== "POST") return response.writeHead(405).end();
  (request.url === "/mcp" ? answerMcp : answerModel)(JSON.parse(await readText(request)), response);
});
process.on("disconnect", () => process.exit()).send(url);
