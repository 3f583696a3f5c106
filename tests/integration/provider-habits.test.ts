// How providers really answer, as their docs and their users report it.

import { MEGABYTE } from "@slotwork/core/common";
import {
  at,
  compose,
  generate,
  graphOf,
  outputOf,
  PHOTO,
  PNG,
  scopeWith,
  stepOf,
  toolChip,
} from "@slotwork/core/test-support";
import getPort from "get-port";
import { describe, expect, test } from "vitest";
import { chatChunk, lastText, sendEvents, sendJson, startServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const COMPATIBLE = "openai-compatible";
const teamOn = async (...provider) => (await cluster.team()).addProvider(...provider);

const streams =
  (...chunks) =>
  (_request, response) =>
    sendEvents(response, chunks).end();
const answers = (status, body) => (_request, response) => sendJson(response, body, status);
const webPage = (_request, response) =>
  response.writeHead(200, { "content-type": "text/html" }).end("<html><p>Sign in");
/** One handler for each request. The last one stays. */
const inTurn =
  (...handlers) =>
  (...exchange) =>
    (handlers.length > 1 ? handlers.shift() : handlers[0])(...exchange);

const gemini = (parts, finishReason = "STOP") => ({
  candidates: [{ content: { role: "model", parts }, finishReason }],
});
const anthropic = (...blocks) => [
  { type: "message_start", message: { id: "m", model: "m", role: "assistant", usage: { input_tokens: 1 } } },
  ...blocks.flatMap((block, index) => [
    {
      type: "content_block_start",
      index,
      content_block: typeof block === "string" ? { type: "text", text: "" } : block,
    },
    ...(typeof block === "string"
      ? [{ type: "content_block_delta", index, delta: { type: "text_delta", text: block } }]
      : []),
    { type: "content_block_stop", index },
  ]),
  { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 1 } },
  { type: "message_stop" },
];
const saysOk = streams(chatChunk({ content: "Ok" }, "stop"));
const completes = streams({ type: "response.completed", response: { usage: { input_tokens: 1, output_tokens: 1 } } });

const plain = graphOf([generate("g", "x")]);
const withTool = graphOf([generate("g", toolChip("current_time"))]);
const timeCall = (rest = {}) => ({
  index: 0,
  id: "t",
  type: "function",
  function: { name: "current_time", arguments: "{}" },
  ...rest,
});

test.concurrent.for([
  ...["OTHER", "LANGUAGE", "UNEXPECTED_TOOL_CALL", "MISSING_THOUGHT_SIGNATURE"].map((reason) => [
    "gemini",
    reason,
    gemini([{ text: "Half a" }], reason),
  ]),
  [COMPATIBLE, "abort", chatChunk({ content: "Half a" }, "abort")],
  [COMPATIBLE, "no call", chatChunk({ content: "Half a" }, "tool_calls")],
])("%s: a reply that stops with %s fails the step", async ([kind, reason, chunk], { expect }) => {
  const { team } = await teamOn(kind, streams(chunk));
  expect((await team.run(plain)).error?.message).toContain(reason);
});

test("another server's word for a normal end is one, and an empty reply is a warning", async () => {
  const { team } = await teamOn(COMPATIBLE, streams(chatChunk({ content: "" }, "eos")));
  expect(await team.run(plain)).toMatchObject({
    status: "succeeded",
    steps: [{ warnings: ["The model's reply was empty."] }],
  });
});

test("a prompt that Ollama has probably cut is a warning", async () => {
  const chunk = {
    ...chatChunk({ content: "Ok" }, "stop"),
    system_fingerprint: "fp_ollama",
    usage: { prompt_tokens: 4096 },
  };
  const { team } = await teamOn(COMPATIBLE, streams(chunk));
  expect((await team.run(plain)).steps[0].warnings).toEqual([expect.stringContaining("4,096 tokens")]);
});

test("Anthropic is sent no blank block", async () => {
  const call = { type: "tool_use", id: "t", name: "current_time", input: {} };
  const { team, server } = await teamOn(
    "anthropic",
    inTurn(streams(...anthropic("\n\n", call)), streams(...anthropic("Ok"))),
  );
  const parameters = { a: { type: "image" }, b: { type: "image" } };
  const step = generate("g", `${toolChip("current_time")} Compare ${at("a")} ${at("b")}\n`, { system: " " });
  await team.run(graphOf([step], { parameters }), { inputs: { a: PHOTO, b: PHOTO } });
  const { messages, system = [] } = server.requests[1].body;
  const blocks = [...system, ...messages.flatMap(({ content }) => content)];
  expect(blocks.filter(({ text }) => text?.trim() === "")).toEqual([]);
  expect(blocks.map(({ type }) => type).filter((type) => type !== "text")).toEqual([
    "image",
    "image",
    "tool_use",
    "tool_result",
  ]);
});

const signed = { extra_content: { google: { thought_signature: "S" } } };
const detail = (rest) => ({ type: "reasoning.text", index: 0, ...rest });
test.each([
  ["Gemini", [{ tool_calls: [timeCall(signed)] }], { tool_calls: [expect.objectContaining(signed)] }],
  [
    "OpenRouter",
    [
      { reasoning: "Let ", reasoning_details: [detail({ text: "Let " })] },
      { reasoning: "me", reasoning_details: [detail({ text: "me" }), detail({ signature: "S" })] },
      { reasoning_details: [{ type: "reasoning.encrypted", data: "D", index: 0 }], tool_calls: [timeCall()] },
    ],
    {
      reasoning: "Let me",
      reasoning_details: [
        detail({ text: "Let me", signature: "S" }),
        { type: "reasoning.encrypted", data: "D", index: 0 },
      ],
    },
  ],
  ["Cerebras", [{ reasoning: "Hm" }, { tool_calls: [timeCall()] }], { reasoning: "Hm" }],
  ["DeepSeek", [{ reasoning_content: "Hm" }, { tool_calls: [timeCall()] }], { reasoning_content: "Hm" }],
  [
    "a server that uses tags",
    [{ content: "<think>Hm</think>" }, { tool_calls: [timeCall()] }],
    { content: "<think>Hm</think>\n\n" },
  ],
])("the thinking of %s goes back as it came", async (_server, deltas, fields) => {
  const { team, server } = await teamOn(
    COMPATIBLE,
    inTurn(streams(...deltas.map((delta) => chatChunk(delta)), chatChunk({}, "tool_calls")), saysOk),
  );
  await team.run(withTool);
  expect(server.requests[1].body.messages[1]).toEqual({
    role: "assistant",
    content: null,
    tool_calls: expect.any(Array),
    ...fields,
  });
});

test.each([
  [["<thi", "nk>Norway, so…</th", "ink>\n\nOslo"], "Oslo", ["Norway, so…"]],
  [["Norway.\n</think>\nOslo"], "Oslo", ["Norway."]],
  [["Write <think>x</think> here"], "Write <think>x</think> here", undefined],
])("of the reply %j, only the answer goes on, and the thinking is in the trace", async (pieces, answer, thinking) => {
  const { team } = await teamOn(
    COMPATIBLE,
    streams(...pieces.map((content) => chatChunk({ content })), chatChunk({}, "stop")),
  );
  const { output, steps } = await team.run(graphOf([generate("g", "x"), compose("c", outputOf("g"))]));
  expect([output.text, steps[0].thinking]).toEqual([answer, thinking]);
});

test("a JSON step, a plan and a route each take JSON behind thinking, a sentence and an open fence, at the first try", async () => {
  const team = await cluster.team();
  const json = '{"route":"b","todo":[{"task":"t"}],"id":1917043659912705296}';
  const model = await team.addModel((body) =>
    /t$/.test(lastText(body)) ? "done" : `<think>{}</think>Here it is:\n\`\`\`json\n${json}`,
  );
  const steps = [
    generate("g", "x", { output: "json" }),
    stepOf("plan", "p", "x"),
    stepOf("route", "r", "x", { by: "model" }),
    compose("a", "A"),
    compose("b", "B"),
  ];
  const { output } = await team.run(graphOf(steps, { edges: ["a", "b"].map((to) => ({ from: "r", to, route: to })) }));
  expect([output.text.split("\n\n")[0], output.text.at(-1), model.requests.length]).toEqual([json, "B", 4]);
});

test.each([
  ["only thinking", COMPATIBLE, streams(chatChunk({ content: "<think>Hm" }, "stop")), /only thinking/],
  [
    "a cause behind a gateway",
    COMPATIBLE,
    answers(400, {
      error: { message: "Provider returned error", metadata: { raw: '{"error":{"message":"Bad role"}}' } },
    }),
    /400: Bad role\./,
  ],
  ["a flat message", COMPATIBLE, answers(400, { message: "Bad role", error: "Bad Request" }), /400: Bad role\./],
  ["a list", COMPATIBLE, answers(400, [{ error: { code: 400, message: "Bad role" } }]), /400: Bad role\./],
  ["another API's error", "anthropic", answers(400, { error: { code: 400, message: "Bad role" } }), /400: Bad role\./],
  ["a 400 in a stream", COMPATIBLE, streams({ error: { code: 400, message: "Bad role" } }), /400: Bad role\./],
  [
    "a 402 after some text",
    COMPATIBLE,
    streams(chatChunk({ content: "a" }), { ...chatChunk({}, "error"), error: { code: 402, message: "Pay" } }),
    /402: Pay.*billing/,
  ],
  [
    "a bad request that opens a stream",
    "anthropic",
    streams({ type: "error", error: { type: "invalid_request_error", message: "Bad role" } }),
    /400: Bad role/,
  ],
  [
    "a long prompt",
    "anthropic",
    answers(400, {
      type: "error",
      error: { type: "invalid_request_error", message: "prompt is too long: 9 tokens > 8 maximum" },
    }),
    /longer than this model's context/,
  ],
  [
    "a long prompt",
    "gemini",
    answers(400, {
      error: {
        code: 400,
        status: "INVALID_ARGUMENT",
        message: "The input token count (9) exceeds the maximum number of tokens allowed (8).",
      },
    }),
    /longer than this model's context/,
  ],
  [
    "a refused file",
    "gemini",
    answers(400, { error: { code: 400, status: "INVALID_ARGUMENT", message: "Unsupported MIME type: image/bmp" } }),
    /does not take this type of file/,
  ],
  ["no Responses API", "openai", answers(404, { detail: "Not Found" }), /OpenAI-compatible connection/],
  ["a web page", COMPATIBLE, webPage, /web page.*address/],
])("%s (%s) fails the step at the first try, with its cause", async (_name, kind, handle, message) => {
  const { team, server } = await teamOn(kind, handle);
  expect([(await team.run(plain)).error?.message, server.requests.length]).toEqual([expect.stringMatching(message), 1]);
});

describe("what a provider would refuse is not sent:", () => {
  const manyTools = Array.from({ length: 128 }, (_, index) => `t${index}`);
  const crowded = graphOf([generate("g", manyTools.map((id) => toolChip(`#${id}`)).join(""))], {
    graphs: Object.fromEntries(manyTools.map((id) => [id, scopeWith([compose("c", "x")])])),
  });
  const large = { ...PHOTO, data: Buffer.concat([PNG], 8 * MEGABYTE).toString("base64") };

  test.each([
    [
      "long speech",
      "openai",
      graphOf([generate("g", "x".repeat(10_000), { output: "speech" })]),
      {},
      /10,000 characters.*4,096/,
    ],
    [
      "a large image",
      "anthropic",
      graphOf([generate("g", at("a"))], { parameters: { a: { type: "image" } } }),
      { a: large },
      /"photo.png" is over 7.5 MB/,
    ],
    ["too many tools", COMPATIBLE, crowded, {}, /129 tools.*takes 128/],
  ])("%s", async (_name, kind, graph, inputs, message) => {
    const { team, server } = await teamOn(kind, saysOk);
    expect([(await team.run(graph, { inputs })).error?.message, server.requests.length]).toEqual([
      expect.stringMatching(message),
      0,
    ]);
  });

  test("unless the connection says that its server takes it", async () => {
    const { team } = await teamOn(COMPATIBLE, saysOk, { maxTools: 200 });
    expect((await team.run(crowded)).output.text).toBe("Ok");
  });
});

test("an image step takes the connection's image model, says when there is none, and leaves Gemini's drafts out", async () => {
  const picture = { inlineData: { mimeType: "image/png", data: PHOTO.data } };
  const { team, server, id } = await teamOn("gemini", ({ url }, response) =>
    sendEvents(response, [
      gemini(url.includes("/painter:") ? [{ ...picture, thought: true }, picture] : [{ text: "I cannot draw." }]),
    ]).end(),
  );
  const failed = await team.run(graphOf([generate("g", "Draw", { output: "image" })]));
  expect(failed.error.message).toContain("Choose the connection's image model");
  await team.call("connections.update", {
    id,
    settings: { name: "p", kind: "gemini", url: server.url, defaultModel: "m", imageModel: "painter" },
  });
  await team.call("runs.retry", { id: failed.id });
  expect(await team.settled(failed.id)).toMatchObject({
    output: { parts: [{ type: "file" }] },
    steps: [{ offer: { model: { model: "painter" } } }],
  });
  expect(await team.call("connections.list")).toMatchObject([
    { imageModel: "painter", speechModel: expect.stringContaining("tts") },
  ]);
});

test("Gemini's speech gets its directions before its words, and no system instruction", async () => {
  const { team, server } = await teamOn(
    "gemini",
    streams(gemini([{ inlineData: { mimeType: "audio/L16;rate=24000", data: "AAAA" } }])),
  );
  await team.run(graphOf([generate("g", "Hello", { output: "speech", system: "Say it warmly:" })]));
  expect(server.requests[0].body).not.toHaveProperty("systemInstruction");
  expect(server.requests[0].body.contents).toEqual([{ role: "user", parts: [{ text: "Say it warmly:\n\nHello" }] }]);
});

test("Azure gets its api-version, and a deployment is asked for encrypted reasoning until it refuses", async () => {
  const refuses = answers(400, {
    error: { message: "Encrypted content is not supported with this model.", param: "include" },
  });
  const { team, server } = await teamOn("openai", inTurn(completes, refuses, completes), {
    path: "/openai/responses?api-version=preview",
    defaultModel: "prod",
  });
  for (let count = 0; count < 3; count++) expect((await team.run(plain)).status).toBe("succeeded");
  expect(server.requests[0]).toMatchObject({
    url: "/openai/responses?api-version=preview",
    headers: { "api-key": "sk-PLANTED-key" },
  });
  expect(server.requests.map(({ body }) => body.include?.[0])).toEqual([
    "reasoning.encrypted_content",
    "reasoning.encrypted_content",
    undefined,
    undefined,
  ]);
});

test("a reply format that the model refuses is left to the instruction", async () => {
  const refuses = answers(400, {
    type: "error",
    error: { type: "invalid_request_error", message: "tool_choice: type any is not supported" },
  });
  const { team, server } = await teamOn("anthropic", inTurn(refuses, streams(...anthropic("{}"))));
  const { output } = await team.run(
    graphOf([generate("g", "x", { output: { type: "json", schema: { type: "object" } } })]),
  );
  expect([output?.text, server.requests.map(({ body }) => "tool_choice" in body)]).toEqual(["{}", [true, false]]);
});

describe("testing a connection", () => {
  /** The list needs the key, as most do. */
  const lists = (list) => (request, response) =>
    answers(...(request.headers.authorization ? [200, list] : [401, {}]))(request, response);
  const openList = (reply) => (request, response) =>
    (request.method === "GET" ? answers(200, { data: [{ id: "m" }] }) : reply)(request, response);

  test.each([
    [
      "gemini",
      answers(400, { error: { message: "API key not valid. Please pass a valid API key." } }),
      false,
      /Check its API key/,
    ],
    [COMPATIBLE, lists([{ id: "m" }]), true, /lists 1 model\.$/],
    [COMPATIBLE, lists({ object: "list", data: null }), true, /lists 0 models. "m" is not among them/],
    [COMPATIBLE, answers(500, { error: "Down" }), false, /500: Down.*later/],
    [COMPATIBLE, answers(429, {}), false, /429.*fewer requests/],
    [COMPATIBLE, webPage, false, /web page/],
    [COMPATIBLE, openList(answers(401, { error: { message: "No auth" } })), false, /401: No auth.*Check the API key/],
    [COMPATIBLE, openList(answers(503, { error: { message: "Loading" } })), true, /key is not checked.*Loading/],
    [COMPATIBLE, openList(saysOk), true, /^It works/],
  ])("of the kind %s says what it found (%#)", async (kind, handle, ok, message) => {
    const { team, id } = await teamOn(kind, handle);
    expect(await team.tested(id)).toMatchObject({ ok, message: expect.stringMatching(message) });
  });

  test.each(["mcp", "http", COMPATIBLE])(
    "of the kind %s names a wrong scheme and a closed port in plain words",
    async (kind) => {
      const [team, server] = [await cluster.team(), await startServer(webPage)];
      const found = async (name, url) =>
        (
          await team.tested(
            (
              await team.call("connections.create", {
                name,
                kind,
                url,
                ...(kind === COMPATIBLE && { defaultModel: "m" }),
              })
            ).id,
          )
        ).message;
      expect(await found("tls", server.url.replace("http", "https"))).toMatch(/^The server does not speak TLS/);
      expect(await found("closed", `http://127.0.0.1:${await getPort()}`)).toMatch(/^Nothing is listening/);
      if (kind === "mcp")
        expect(await found("page", server.url)).toBe(
          "It answered with a web page. Check its address, which often ends in /mcp.",
        );
    },
  );
});
