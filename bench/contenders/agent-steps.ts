import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const TOOLS = [
  { type: "function", name: "look_up", inputSchema: { type: "object", properties: { text: { type: "string" } } } },
];

/** The three steps of a peer's agent run, on Slotwork's own provider package and MCP client. A whole reply costs less than a stream. */
export async function agentSteps(mocksUrl) {
  const model = createOpenAICompatible({ name: "mock", baseURL: `${mocksUrl}/v1`, apiKey: "key" }).chatModel("m");
  const upstream = new Client({ name: "peer", version: "1" });
  await upstream.connect(new StreamableHTTPClientTransport(new URL(`${mocksUrl}/mcp`)));
  const ask = async (text, ...turns) =>
    (await model.doGenerate({ prompt: [{ role: "user", content: [{ type: "text", text }] }, ...turns], tools: TOOLS }))
      .content[0];
  return {
    async choose(text) {
      const { type, toolCallId, toolName, input } = await ask(text);
      return { type, toolCallId, toolName, input: JSON.parse(input) };
    },
    callTool: async ({ toolName: name, input }) =>
      (await upstream.callTool({ name, arguments: { ...input, tenant: "acme" } })).content[0].text,
    async report(text, call, value) {
      const result = { ...call, type: "tool-result", output: { type: "text", value } };
      return (await ask(text, { role: "assistant", content: [call] }, { role: "tool", content: [result] })).text;
    },
  };
}
