import { generate, graphOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { lastText, sendEvents, sendJson } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const refuse = (_request, response) => sendJson(response, { error: { message: "No." } }, 400);
const asking = (settings) => graphOf([generate("g", "Hello", settings)]);
const PLAIN = { temperature: 0.2, maxTokens: 500 };

test.each([
  ["openai", "gpt-4o", PLAIN, { temperature: 0.2, max_output_tokens: 500 }],
  ["openai", "my-deployment", { reasoning: "low" }, { reasoning: { effort: "low" } }],
  ["anthropic", "claude-haiku-4-5", PLAIN, { temperature: 0.2, max_tokens: 500 }],
  ["anthropic", "claude-haiku-4-5", { reasoning: "low" }, { thinking: { type: "enabled", budget_tokens: 1024 } }],
  [
    "anthropic",
    "claude-opus-4-6",
    { reasoning: "high" },
    { thinking: { type: "adaptive" }, output_config: { effort: "high" } },
  ],
  [
    "gemini",
    "gemini-2.5-flash",
    { ...PLAIN, reasoning: "none" },
    { generationConfig: { temperature: 0.2, maxOutputTokens: 500, thinkingConfig: { thinkingBudget: 0 } } },
  ],
  [
    "gemini",
    "gemini-3-flash",
    { reasoning: "medium" },
    { generationConfig: { thinkingConfig: { thinkingLevel: "medium" } } },
  ],
  [
    "openai-compatible",
    "m",
    { temperature: 0, maxTokens: 500, reasoning: "high" },
    { temperature: 0, max_tokens: 500, reasoning_effort: "high" },
  ],
])("%s, %s: %j is sent in the provider's own words", async (kind, model, settings, sent) => {
  const { team, server } = await (await cluster.team()).addProvider(kind, refuse);
  await team.run(asking({ model: `p/${model}`, ...settings }));
  expect(server.requests.findLast(({ text }) => text.includes("Hello")).body).toMatchObject(sent);
});

test("a server that wants the length under its newer name gets it so", async () => {
  const team = await cluster.team();
  await team.addModel((body, response) =>
    body.max_tokens
      ? void sendJson(response, { error: { message: "Use 'max_completion_tokens' instead." } }, 400)
      : String(body.max_completion_tokens),
  );
  expect((await team.run(asking(PLAIN))).output.text).toBe("500");
});

test("a setting that the model does not take is named in the trace", async () => {
  const events = [
    { type: "message_start", message: { id: "m", usage: { input_tokens: 1 } } },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "Hi" } },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 1 } },
    { type: "message_stop" },
  ];
  const { team } = await (await cluster.team()).addProvider("anthropic", (_request, response) =>
    sendEvents(response, events).end(),
  );
  const { steps } = await team.run(asking({ model: "p/claude-haiku-4-5", temperature: 0.2, reasoning: "low" }));
  expect(steps[0].warnings).toEqual([expect.stringMatching(/temperature setting was not sent/)]);
});

test("deleting a fallback's connection names the step, and does not say that it will fail", async () => {
  const team = await cluster.team();
  await team.addModel();
  const { id } = await team.addProvider("openai-compatible", refuse);
  await team.publish(asking({ fallback: "p/m" }));
  const [{ message }] = await team.call("dependents.of", { action: "connections.delete", id });
  expect(message).toMatch(/"g" has no fallback.*"p" was deleted/);
});

test.each([
  ["fails", 400, {}],
  ["is rate-limited", 429, { "retry-after": "600" }],
])("the fallback answers at once when the model %s, and the trace says so", async (_what, status, headers) => {
  const team = await cluster.team();
  await team.addModel(lastText);
  await team.addProvider("openai-compatible", (_request, response) =>
    sendJson(response, { error: { message: "No." } }, status, headers),
  );
  const { output, steps } = await team.run(asking({ model: "p/m", fallback: "mock" }));
  expect([output.text, steps[0].offer.model.connection, steps[0].offer.isFallback]).toEqual(["Hello", "mock", true]);
  expect(steps[0].warnings).toEqual([expect.stringMatching(/^The fallback, mock\/m, took over. p\/m failed/)]);
});
