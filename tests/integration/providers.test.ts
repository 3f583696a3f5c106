import { LLMock } from "@copilotkit/aimock";
import { PROVIDER_FORMATS, PROVIDER_KINDS } from "@slotwork/core/connection";
import { declareTools, toolsField } from "@slotwork/core/declaration";
import { scopeSignature } from "@slotwork/core/graph";
import { builtinSignature } from "@slotwork/core/signature";
import { at, compose, generate, graphOf, PHOTO, ruled, scopeWith, stepOf, toolChip } from "@slotwork/core/test-support";
import { afterAll, beforeAll, expect, test } from "vitest";
import { callsThenReports, chatChunk, sendEvents, sendJson } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const aimock = new LLMock({ port: 0, host: "127.0.0.1" });
const WAV = Buffer.concat([Buffer.from("RIFF$\0\0\0WAVEfmt "), Buffer.alloc(32)]).toString("base64");

beforeAll(async () => {
  const usage = {
    prompt_tokens: 5,
    completion_tokens: 2,
    input_tokens: 5,
    output_tokens: 2,
    promptTokenCount: 5,
    candidatesTokenCount: 2,
  };
  aimock.onImage(/Draw/, { image: { b64Json: PHOTO.data } }).onSpeech(/Say/, { audio: WAV });
  aimock.on({ hasToolResult: true }, { content: "Both done.", usage });
  aimock.on(
    { toolName: "sub" },
    { toolCalls: ["A", "B"].map((city) => ({ name: "sub", arguments: JSON.stringify({ city }) })), usage },
  );
  await aimock.start();
});
afterAll(() => aimock.stop());

const teamOn = async (...provider) => (await cluster.team()).addProvider(...provider);

async function passToAimock({ url, method, text }, response) {
  const reply = await fetch(aimock.url + url, {
    method,
    body: text || undefined,
    headers: { "content-type": "application/json" },
  });
  response
    .writeHead(reply.status, { "content-type": reply.headers.get("content-type") })
    .end(Buffer.from(await reply.arrayBuffer()));
}

const withTool = graphOf([generate("g", `Look at ${at("photo")} with ${toolChip("#sub")}`)], {
  parameters: { photo: { type: "image" } },
  graphs: { sub: scopeWith([compose("s", `In ${at("city")}${at("note")}`)], { note: { required: false } }) },
});

test.each(PROVIDER_KINDS)("%s: a 429, an image, parallel tool calls and text", async (kind) => {
  const { team, server } = await teamOn(
    kind,
    (request, response) =>
      server.requests.length === 1
        ? sendJson(
            response,
            { type: "error", error: { type: "rate_limit_error", code: 429, message: "Slow down" } },
            429,
            { "retry-after": "0" },
          )
        : passToAimock(request, response),
    { strict: kind !== "gemini" },
  );
  const run = await team.run(withTool, { inputs: { photo: PHOTO } });
  expect([run.error, run.output?.text, run.tokens, run.rehearsed]).toEqual([null, "Both done.", 14, false]);
  const [, first, second] = server.requests;
  const format = PROVIDER_FORMATS[kind];
  expect(first.body.tools).toEqual(
    toolsField(
      declareTools(
        [scopeSignature(withTool, "sub"), builtinSignature("describe_tools")].map((tool) => ruled(tool)),
        { format, strict: true },
      ).declared,
      format,
    ),
  );
  expect(first.text).toContain(PHOTO.data);
  expect(JSON.stringify(first.headers)).toContain("sk-PLANTED-key");
  expect(second.text).toMatch(/In A.*In B/);
});

const THOUGHTFUL = {
  anthropic: [
    { type: "message_start", message: { id: "m", model: "m", role: "assistant", usage: { input_tokens: 1 } } },
    { type: "content_block_start", index: 0, content_block: { type: "thinking", thinking: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "signature_delta", signature: "SIGNATURE" } },
    { type: "content_block_stop", index: 0 },
    { type: "content_block_start", index: 1, content_block: { type: "tool_use", id: "t1", name: "sub", input: {} } },
    { type: "content_block_stop", index: 1 },
    { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 1 } },
    { type: "message_stop" },
  ],
  gemini: [
    {
      candidates: [
        {
          content: {
            role: "model",
            parts: [{ functionCall: { name: "sub", args: {} }, thoughtSignature: "SIGNATURE" }],
          },
          finishReason: "STOP",
        },
      ],
    },
  ],
  openai: [
    ...[
      { type: "reasoning", id: "rs_1", encrypted_content: "SIGNATURE", summary: [] },
      { type: "function_call", id: "fc_1", call_id: "t1", name: "sub", arguments: "{}", status: "completed" },
    ].flatMap((item, index) =>
      ["added", "done"].map((stage) => ({ type: `response.output_item.${stage}`, output_index: index, item })),
    ),
    { type: "response.completed", response: { usage: { input_tokens: 1, output_tokens: 1 } } },
  ],
};

test.each(Object.keys(THOUGHTFUL))("%s: a signed thought is replayed after a pause and a restart", async (kind) => {
  const { team, server } = await teamOn(kind, (request, response) =>
    server.requests.length === 1 ? sendEvents(response, THOUGHTFUL[kind]).end() : passToAimock(request, response),
  );
  const waiting = await team.run(
    graphOf([generate("g", toolChip("#sub"))], { graphs: { sub: scopeWith([stepOf("ask", "a", "Well?")]) } }),
  );
  await cluster.replaceWorker("SIGTERM");
  expect((await team.answer(waiting, { values: { answer: "yes" } })).output.text).toBe("Both done.");
  expect(server.requests[1].text).toContain('"SIGNATURE"');
  expect(server.requests[1].body.tools).toEqual(server.requests[0].body.tools);
});

test.each([
  [
    "a billing error",
    (response) => sendJson(response, { error: { message: "Out of credit", code: "insufficient_quota" } }, 429),
    /Out of credit.*billing/,
    1,
  ],
  [
    "a wrong key, which it quotes",
    (response) => sendJson(response, { error: { message: "Bad key sk-PLANTED-key" } }, 401),
    /Bad key \[secret\].*Check the API key/,
    1,
  ],
  [
    "an outage",
    (response) => sendJson(response, { error: { message: "Down" } }, 503, { "retry-after": "0" }),
    /503: Down/,
    5,
  ],
  [
    "a length stop",
    (response) => sendEvents(response, [chatChunk({ content: "a" }, "length")]).end(),
    /length limit/,
    1,
  ],
  [
    "a refusal",
    (response) => sendEvents(response, [chatChunk({ refusal: "I will not" }, "stop")]).end(),
    /refused to answer: I will not/,
    1,
  ],
])("%s fails the run with its cause", async (_name, reply, message, tries) => {
  const { team, server } = await teamOn("openai-compatible", (_request, response) => reply(response));
  expect([(await team.run(graphOf([generate("g", "x")]))).error.message, server.requests.length]).toEqual([
    expect.stringMatching(message),
    tries,
  ]);
});

test("text streams to the run, a cut-off stream is asked for again, and malformed arguments are told to the model", async () => {
  const team = await cluster.team();
  let cut;
  await team.addModel((body, response) => {
    if (cut) return callsThenReports(["current_time", '{"timezone":'])(body);
    cut = sendEvents(response, [chatChunk({ content: "Half a" })]);
  });
  const id = await team.start(graphOf([generate("g", toolChip("current_time"))]));
  await expect.poll(async () => (await team.call("runs.progress", { id })).chunks).toMatchObject([{ text: "Half a" }]);
  cut.end();
  expect((await team.settled(id)).output.text).toBe("The arguments are not valid JSON. Send them again.");
});

test("images and speech come back as stored files", async () => {
  const made = async ({ team }, prompt, output) =>
    (await team.run(graphOf([generate("g", prompt, { output })]))).output.parts[0].file.mediaType;
  const openai = await teamOn("openai", passToAimock);
  const gemini = await teamOn("gemini", ({ text }, response) =>
    sendEvents(response, [
      {
        candidates: [
          {
            content: {
              parts: [
                {
                  inlineData: text.includes("AUDIO")
                    ? { mimeType: "audio/L16;rate=24000", data: "AAAA" }
                    : { mimeType: "image/png", data: PHOTO.data },
                },
              ],
            },
            finishReason: "STOP",
          },
        ],
      },
    ]).end(),
  );
  for (const provider of [openai, gemini])
    expect([await made(provider, "Draw", "image"), await made(provider, "Say", "speech")]).toEqual([
      "image/png",
      "audio/wav",
    ]);
});

test("testing a connection lists its models", async () => {
  const { team, id } = await teamOn("anthropic", (_request, response) =>
    sendJson(response, { data: [{ id: "m" }, { id: "big" }] }),
  );
  await team.call("connections.test", { id });
  expect(await team.probed(id)).toMatchObject({ isDefault: true, probe: { ok: true, models: ["big", "m"] } });
});
