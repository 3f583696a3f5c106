// A value arrives as it was given, or is refused by name.

import { stringifyJson } from "@slotwork/core/common";
import { fieldOf, readTypedText } from "@slotwork/core/parameter";
import {
  at,
  callStep,
  compose,
  generate,
  graphOf,
  jsonTextArbitrary,
  LONG_ID,
  rulesOf,
  SEEDED,
  sameJson,
  toolChip,
} from "@slotwork/core/test-support";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFile, slotwork, until } from "../support/command.ts";
import { ECHO_ON_STDIO, startEchoServer } from "../support/echo-server.ts";
import { callsThenReports, startServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const servers = { mcpServers: { local: { ...ECHO_ON_STDIO, teams: ["With stdio"] } } };
const cluster = useCluster({
  env: { SLOTWORK_MCP_SERVERS: scratchFile("servers.json", servers), SLOTWORK_KEY_RATE_LIMIT: "1000000" },
});

const REPEATED = /The key .* is in one object twice/s;
const ENVELOPE = JSON.stringify({
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
  "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
});
/** The three ways in which the gateway takes a call. */
const ERAS = {
  plain: () => [{ "mcp-protocol-version": "2025-06-18" }, ""],
  streamed: () => [{ "mcp-protocol-version": "2025-06-18" }, ',"_meta":{"progressToken":1}'],
  modern: (name) => [
    { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": name },
    `,"_meta":${ENVELOPE}`,
  ],
};

function callGateway(team, name, given, era = "plain") {
  const [headers, meta] = ERAS[era](name);
  const body = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${name}","arguments":${given}${meta}}}`;
  return team.postText("/mcp/c", body, { accept: "application/json, text/event-stream", ...headers });
}

async function teamWithEcho(path = "", layer = {}) {
  const [team, echo] = [await cluster.team(), await startEchoServer()];
  await team.addUpstream(echo.url + path);
  await team.call("contexts.save", { name: "c", tools: ["up/*"], layer });
  /** The text of `v` in the last call that the server got. */
  const received = () =>
    /"v":(.*),"end":/s.exec(echo.requests.findLast(({ text }) => text.includes("tools/call")).text)[1];
  return { team, received };
}

const runText = async (team, id) =>
  (await team.settled(id)) && (await team.postText("/api/trpc/runs.get", `{"id":"${id}"}`)).text;

test("any JSON goes through a form, a run and the gateway unchanged, or is refused by name", async () => {
  const { team, received } = await teamWithEcho("/events");
  const graphId = await team.importGraph(
    graphOf([callStep("c", "up/echo", { v: at("v"), end: 0 })], { parameters: { v: { type: "json" } } }),
  );
  const counts = { whole: 0, long: 0, refused: 0 };
  const property = fc.asyncProperty(jsonTextArbitrary, fc.constantFrom(...Object.keys(ERAS)), async (json, era) => {
    const typed = readTypedText(fieldOf("v", { type: "json" }), json);
    const waiting = await team.run(graphId);
    const answer = `{"requestId":"${waiting.requests[0].id}","values":{"v":${typed.problem ? json : stringifyJson(typed.value)}}}`;
    const answered = await team.postText("/api/trpc/runs.answer", answer);
    if (typed.problem) {
      counts.refused++;
      const relayed = await callGateway(team, "up_echo", `{"v":${json},"end":0}`, era);
      for (const refusal of [typed.problem, answered.text, relayed.text]) expect(refusal).toMatch(REPEATED);
      return;
    }
    const { output } = await team.settled(waiting.id);
    expect(sameJson(received(), json)).toBe(true);
    expect(sameJson(output.text.slice(`got ${received()}\n\n`.length), `{"v":${json}}`)).toBe(true);

    const { text } = await callGateway(team, "up_echo", `{"v":${json},"end":0}`, era);
    expect(sameJson(received(), json)).toBe(true);
    expect(text).toContain(`"structuredContent":{"v":${received()}}`);
    counts[sameJson(json, JSON.stringify(JSON.parse(json))) ? "whole" : "long"]++;
  });
  await fc.assert(property, {
    ...SEEDED,
    numRuns: 80,
    endOnFailure: true,
    examples: [['{"a":1,"\\u0061":2}', "plain"]],
  });
  expect(Math.min(counts.whole, counts.long)).toBeGreaterThan(15);
});

test.each(Object.keys(ERAS))(
  "a %s call of the gateway keeps a long id both ways, and the result's _meta",
  async (era) => {
    const { team, received } = await teamWithEcho();
    const { text } = await callGateway(team, "up_echo", `{"v":${LONG_ID},"end":"1"}`, era);
    expect(received()).toBe(LONG_ID);
    expect(text).toContain(`"structuredContent":{"v":${LONG_ID}}`);
    expect(text).toContain('"example.com/trace":18446744073709551615');
    const logged = await until(
      async () => /"stored".*/.exec((await team.postText("/api/trpc/calls.list", "{}")).text)?.[0],
    );
    expect(logged).toContain(`{"v":${LONG_ID},"end":1}`);
    expect(logged).toContain("was read as 1");
  },
);

test("a long id comes whole from a server on stdio", async () => {
  const team = await cluster.team("With stdio");
  await cluster.replaceWorker("SIGTERM");
  await until(async () => (await team.call("tools.list")).some(({ id }) => id === "local/echo"));
  await team.call("contexts.save", { name: "c", tools: ["local/*"], layer: {} });
  const { text } = await callGateway(team, "local_echo", `{"v":${LONG_ID},"end":0}`);
  expect(text).toContain(`"structuredContent":{"v":${LONG_ID}}`);
});

test("a long id that a layer fixes is shown to the approver and sent, and _meta outlasts the wait", async () => {
  const layer = `[tools."up/echo"]\napproval = true\nparameters.v = {enabled = false, default = ${LONG_ID}}\nparameters.end = {enabled = false, default = 0}`;
  const { team, received } = await teamWithEcho("", layer);
  const [, runId] = /run_id\\": \\"([\w-]+)/.exec((await callGateway(team, "up_echo", "{}")).text);
  expect(await runText(team, runId)).toContain(`"effective":{"v":${LONG_ID},`);
  await (await cluster.member(team, "admin")).answer(await team.settled(runId), { decision: "approve" });
  expect(received()).toBe(LONG_ID);
  expect((await callGateway(team, "get_run_result", `{"run_id":"${runId}"}`)).text).toContain(
    '"example.com/trace":18446744073709551615',
  );
});

test("the gateway refuses by name an argument that its SDK would drop", async () => {
  const { team } = await teamWithEcho();
  expect(await callGateway(team, "up_echo", '{"__proto__":1}')).toMatchObject({
    status: 400,
    text: expect.stringContaining("__proto__"),
  });
});

test("the gateway refuses a message with too many values before it parses it", async () => {
  const { team } = await teamWithEcho();
  expect(await callGateway(team, "up_echo", `{"v":[${"1,".repeat(1_000_000)}1]}`)).toMatchObject({
    status: 413,
    text: expect.stringContaining("1,000,000 keys and values"),
  });
});

const CALL = `{"v":${LONG_ID},"end":0}`;
const events = (...chunks) => chunks.map((chunk) => `data: ${chunk}\n\n`).join("");
/** A reply that calls the tool, in each provider's own words. */
const CALLING = {
  "openai-compatible": events(
    `{"choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"t","function":{"name":"up_echo","arguments":${JSON.stringify(CALL)}}}]},"finish_reason":"tool_calls"}]}`,
  ),
  openai: events(
    ...["added", "done"].map(
      (stage) =>
        `{"type":"response.output_item.${stage}","output_index":0,"item":{"type":"function_call","id":"f","call_id":"t","name":"up_echo","arguments":${JSON.stringify(CALL)},"status":"completed"}}`,
    ),
    '{"type":"response.completed","response":{"usage":{"input_tokens":1,"output_tokens":1}}}',
  ),
  anthropic: events(
    '{"type":"message_start","message":{"id":"m","model":"m","role":"assistant","usage":{"input_tokens":1}}}',
    `{"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"t","name":"up_echo","input":${CALL}}}`,
    '{"type":"content_block_stop","index":0}',
    '{"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"output_tokens":1}}',
    '{"type":"message_stop"}',
  ),
  gemini: events(
    `{"candidates":[{"content":{"role":"model","parts":[{"functionCall":{"name":"up_echo","args":${CALL}}}]},"finishReason":"STOP"}]}`,
  ),
};

test.each(Object.keys(CALLING))(
  "%s: a model's long id reaches the tool, and its call and the result go back whole",
  async (kind) => {
    const { team, received } = await teamWithEcho();
    const { server } = await team.addProvider(kind, (_request, response) =>
      server.requests.length === 1
        ? response.writeHead(200, { "content-type": "text/event-stream" }).end(CALLING[kind])
        : response.writeHead(400).end(),
    );
    await team.run(graphOf([generate("g", toolChip("up/echo"))]));
    expect(received()).toBe(LONG_ID);
    expect(server.requests[1].text.match(/\\?"v\\?":\d+/g).map((found) => found.split(":")[1])).toEqual([
      LONG_ID,
      LONG_ID,
    ]);
  },
);

test("a model's stringly arguments are read, which the trace shows, and a key that it repeats is told to it", async () => {
  const { team } = await teamWithEcho("", rulesOf("up/echo", { end: { maximum: 9 } }));
  await team.addModel(
    callsThenReports(
      ["up_echo", { v: 1, end: "5" }],
      ["up_echo", { v: 1, end: "50" }],
      ["up_echo", '{"v":1,"v":2,"end":0}'],
    ),
  );
  const { output, steps } = await team.run(graphOf([generate("g", toolChip("up/echo"))]), { context: "c" });
  expect(output.text.split(" | ")).toEqual([
    expect.stringContaining("got 1"),
    expect.stringContaining("<= 9"),
    expect.stringMatching(REPEATED),
  ]);
  expect(steps[0].children[0].call).toMatchObject({
    stored: { end: "5" },
    effective: { end: 5 },
    readings: ['end: The text "5" was read as 5.'],
  });
});

test("a long number is whole from a webhook to a query, a JSON body and a report", async () => {
  const team = await cluster.team();
  const [api, receiver] = [await team.addApi(), await startServer((_request, response) => response.end())];
  await team.call("endpoints.create", { name: "e", url: receiver.url });
  const given = {
    method: "POST",
    path: `/orders/${at("id")}`,
    query: { id: at("id"), tag: ["a", "b c"] },
    body: { id: at("id") },
  };
  const graph = graphOf([callStep("c", "api/request", given), compose("o", at("id"))], {
    parameters: { id: { type: "number" } },
    edges: [{ from: "c", to: "o" }],
  });
  const { url } = await team.call("webhooks.save", { name: "w", graphId: await team.publish(graph), reportTo: "e" });
  await team.postText(new URL(url).pathname, `{"id":${LONG_ID}}`);
  expect((await until(() => receiver.requests[0])).text).toContain(`"value":${LONG_ID}}`);
  expect(api.requests).toMatchObject([
    { url: `/orders/${LONG_ID}?id=${LONG_ID}&tag=a&tag=b+c`, text: `{"id":${LONG_ID}}` },
  ]);
});

test("the command line keeps a long number, and asks what a batch's unclear one means", async () => {
  const team = await cluster.team();
  const env = { SLOTWORK_URL: cluster.url, SLOTWORK_API_KEY: team.apiKey };
  const file = scratchFile(
    "g.json",
    graphOf([compose("c", `${at("who")} owes ${at("n")}`)], { parameters: { n: { type: "number" } } }),
  );
  expect((await slotwork(["run", file, "--set", "who=A", "--set", `n=${LONG_ID}`], { env })).stdout).toBe(
    `A owes ${LONG_ID}\n`,
  );
  const batch = ["run", file, "--batch", scratchFile("rows.csv", "who;n\nA;25.000\nB;1.000\nTotal;26.000\n")];
  expect(await slotwork(batch, { env })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/what 25.000 means.*--decimal/),
  });
  const { stdout, stderr } = await slotwork([...batch, "--decimal", ","], { env });
  expect([stdout.match(/\w+ owes \d+/g), stderr]).toEqual([
    ["A owes 25000", "B owes 1000"],
    expect.stringContaining("Row 4 is the total"),
  ]);
});
