import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inputRequired } from "@modelcontextprotocol/server";
import {
  at,
  callStep,
  compose,
  fixedTo,
  generate,
  graphOf,
  PHOTO,
  REPOSITORY,
  rulesOf,
  scopeWith,
  toolChip,
} from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { scratchFile, scratchFolder, until } from "../support/command.ts";
import { connectMcp, startUpstream, textTool } from "../support/mcp.ts";
import { callsThenReports, sendJson, startServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const folder = scratchFolder();
const serverScript = (name) =>
  path.join(REPOSITORY, `tests/node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
const mcpServers = Object.fromEntries(
  [
    ["filesystem", folder],
    ["everything", "stdio"],
  ].map(([name, argument]) => [
    name,
    { command: process.execPath, args: [serverScript(name), argument], teams: ["Chosen"] },
  ]),
);
const cluster = useCluster({ env: { SLOTWORK_MCP_SERVERS: scratchFile("servers.json", { mcpServers }) } });

async function teamWith(tools, prepare = () => {}) {
  const [team, upstream] = [await cluster.team(), await startUpstream(tools)];
  prepare(upstream);
  const connection = await team.addUpstream(upstream.url);
  const serve = async (layer = {}) => {
    await team.call("contexts.save", { name: "c", tools: ["up/*"], layer });
    return connectMcp(team, "/mcp/c");
  };
  return { team, upstream, connection, serve };
}
const many = Array.from({ length: 120 }, (_, index) => textTool(`t${index}`, ["owner"]));

test("every page of a listing is read, and gets the rules", async () => {
  const { serve } = await teamWith(many, (upstream) => {
    upstream.list = (cursor = "0") => ({
      tools: many.slice(+cursor, +cursor + 50),
      nextCursor: cursor < 100 ? String(+cursor + 50) : undefined,
    });
  });
  const client = await serve(rulesOf("up/*", { owner: fixedTo("acme") }));
  expect((await client.names()).filter((name) => name.startsWith("up_"))).toHaveLength(120);
  expect((await client.use("up_t119")).text).toBe('{"owner":"acme"}');
});

test("a cursor that repeats stops the listing with a warning, and a malformed tool spoils no other", async () => {
  const team = await cluster.team();
  const results = {
    initialize: {
      protocolVersion: "2025-06-18",
      capabilities: { tools: {} },
      serverInfo: { name: "old", version: "1" },
    },
    "tools/list": { tools: [many[0], { name: "bad", inputSchema: "x" }], nextCursor: "again" },
  };
  const { url } = await startServer(({ body }, response) => {
    if (body?.id === undefined) return response.writeHead(body ? 202 : 405).end();
    sendJson(response, {
      jsonrpc: "2.0",
      id: body.id,
      ...(results[body.method]
        ? { result: results[body.method] }
        : { error: { code: -32601, message: "No such method" } }),
    });
  });
  expect((await team.addUpstream(url)).probe.message).toMatch(/^1 tool\.\n.*loop.*\nup\/bad was left out/);
});

test("a tool whose hidden parameter is renamed, and a new tool, are held back until accepted", async () => {
  const {
    team,
    upstream,
    connection: { id },
    serve,
  } = await teamWith([textTool("issues", ["owner"]), textTool("same", ["owner"])]);
  const client = await serve(rulesOf("up/*", { owner: fixedTo("acme") }));
  upstream.tools = [textTool("issues", ["org"]), textTool("same", ["owner"]), textTool("fresh", [])];
  upstream.handler.notify.toolsChanged();
  const { drift } = await until(async () =>
    (await team.call("connections.list")).find((connection) => connection.drift.length > 0),
  );
  expect(drift).toMatchObject([
    { name: "fresh", held: true },
    { name: "issues", held: true, gained: ["org"], lost: ["owner"] },
  ]);
  await expect.poll(client.names).toEqual(["up_same", "describe_tools", "get_run_result"]);
  await team.call("connections.acceptChange", { id, tool: "fresh", seen: drift[0].after });
  await expect.poll(client.names).toContain("up_fresh");
});

test("an upstream that restarts while a run waits is called once, and a dead one spoils only its own tools", async () => {
  const { team, upstream } = await teamWith([textTool("pay", ["to"])]);
  const graphId = await team.importGraph(graphOf([callStep("c", "up/pay", { to: "x" })]));
  const run = await team.run(graphId, { layer: rulesOf("up/pay", {}, { approval: true }) });
  await upstream.close();
  const restarted = await startUpstream(upstream.tools, upstream.port);
  expect((await (await cluster.member(team, "runner")).answer(run, { decision: "approve" })).status).toBe("succeeded");
  expect(restarted.calls).toEqual([{ to: "x" }]);
  await restarted.close();
  await team.addModel(callsThenReports(["up_pay", {}], ["current_time", {}]));
  expect((await team.run(graphOf([generate("g", toolChip("up/pay") + toolChip("current_time"))]))).output.text).toMatch(
    /^The tool could not be called\. \| \{"iso"/,
  );
});

test("an injected value that is marked as a header is sent as one", async () => {
  const { upstream, serve } = await teamWith([
    { name: "t", inputSchema: { type: "object", properties: { owner: { type: "string", "x-mcp-header": "Owner" } } } },
  ]);
  await (await serve(rulesOf("up/t", { owner: fixedTo("acme") }))).use("up_t");
  expect(upstream.requests.at(-1).headers["mcp-param-owner"]).toBe("acme");
});

test("text, image, structured and error results come through, and a flood or a silence is an error", async () => {
  const replies = {
    image: { content: [{ type: "image", mimeType: "image/png", data: PHOTO.data }] },
    json: { content: [], structuredContent: { n: 1 } },
    error: { content: [{ type: "text", text: "No" }], isError: true },
    flood: { content: [{ type: "text", text: "x".repeat(3e6) }] },
    slow: new Promise(() => {}),
  };
  const { team, upstream, serve } = await teamWith(
    Object.keys(replies).map((name) => textTool(name, [], { annotations: { readOnlyHint: true } })),
  );
  upstream.reply = ({ name }) => replies[name];
  const client = await serve(rulesOf("up/slow", {}, { options: { timeoutSeconds: 0.2 } }));
  for (const name of ["image", "json", "error"]) expect(await client.use(`up_${name}`)).toMatchObject(replies[name]);
  expect([(await client.use("up_flood")).text, (await client.use("up_slow")).text]).toEqual([
    expect.stringContaining("over the limit"),
    "No answer came within 0.2 seconds.",
  ]);
  const model = await team.addModel(callsThenReports(["up_image", {}], ["up_json", {}]));
  expect((await team.run(graphOf([generate("g", toolChip("up/image") + toolChip("up/json"))]))).output.text).toContain(
    '{"n":1}',
  );
  expect(model.requests[1].text).toContain(`data:image/png;base64,${PHOTO.data}`);
});

test("an upstream's request for input becomes a question, and hidden values are injected on every round", async () => {
  const { team, upstream } = await teamWith([textTool("book", ["owner"])]);
  const question = inputRequired.elicit({
    message: "Which seat?",
    requestedSchema: { type: "object", properties: { seat: { type: "integer" } }, required: ["seat"] },
  });
  upstream.reply = (_params, { inputResponses }) =>
    inputResponses
      ? { content: [{ type: "text", text: `Seat ${inputResponses.seat.content.seat}` }] }
      : inputRequired({ inputRequests: { seat: question } });
  const run = await team.run(
    graphOf([callStep("c", "up/book")], { layer: rulesOf("up/book", { owner: fixedTo("acme") }) }),
  );
  expect(run.requests).toMatchObject([
    { question: [{ text: "Which seat?" }], fields: [{ name: "seat", type: "number" }] },
  ]);
  expect([(await team.answer(run, { values: { seat: 4 } })).output.text, upstream.calls]).toEqual([
    "Seat 4",
    [{ owner: "acme" }, { owner: "acme" }],
  ]);
});

test("one run calls a subgraph, a built-in and an MCP tool, and each rejects its hidden parameter whatever the value", async () => {
  const { team, upstream } = await teamWith([textTool("t", ["owner"])]);
  const hidden = [
    ["sub", "sub", "owner", "acme"],
    ["current_time", "current_time", "timezone", "Asia/Tokyo"],
    ["up/t", "up_t", "owner", "acme"],
  ];
  await team.addModel(
    callsThenReports(
      ...hidden.flatMap(([, name, parameter, value]) => [
        [name, {}],
        ...["other", value, null].map((sent) => [name, { [parameter]: sent }]),
      ]),
    ),
  );
  const layer = {
    tools: Object.fromEntries(
      hidden.map(([id, , parameter, value]) => [id, { parameters: { [parameter]: fixedTo(value) } }]),
    ),
  };
  const run = await team.run(
    graphOf([generate("g", ["#sub", "current_time", "up/t"].map(toolChip).join())], {
      layer,
      graphs: { sub: scopeWith([compose("s", at("owner"))]) },
    }),
  );
  expect(run.output.text.split(" | ")).toEqual(
    ["acme", expect.stringContaining("GMT+9"), '{"owner":"acme"}'].flatMap((result) => [
      result,
      ...Array(3).fill(expect.stringMatching(/^Unknown argument/)),
    ]),
  );
  expect(upstream.calls).toHaveLength(1);
  await expect.poll(async () => (await team.call("calls.list")).hiddenAttempts).toBe(9);
});

test("the reference servers work over stdio, for the teams that the operator names", async () => {
  writeFileSync(path.join(folder, "notes.txt"), "The notes.");
  const [team, other] = [await cluster.team("Chosen"), await cluster.team()];
  await until(async () => (await team.call("connections.list")).filter(({ probe }) => probe?.ok).length === 2);
  await team.call("contexts.save", {
    name: "c",
    tools: ["filesystem/*", "everything/*"],
    layer: rulesOf("filesystem/read_text_file", { path: fixedTo(path.join(folder, "notes.txt")) }),
  });
  const client = await connectMcp(team, "/mcp/c");
  expect((await client.use("filesystem_read_text_file")).text).toBe("The notes.");
  expect(await client.use("filesystem_read_text_file", { path: folder })).toMatchObject({
    isError: true,
    text: expect.stringContaining('Unknown argument "path"'),
  });
  expect((await client.use("everything_get-sum", { a: 2, b: 3 })).text).toContain("5");
  const asking = await team.run(graphOf([callStep("c", "everything/trigger-elicitation-request")]));
  expect((await team.answer(asking, { values: { name: "Given name" } })).output.text).toContain("Given name");
  expect(await other.call("connections.list")).toEqual([]);

  // The server itself allows the whole folder, so only the context keeps a client inside one part of it.
  const [inside, beside] = [path.join(folder, "pub"), path.join(folder, "public")];
  for (const [place, content] of [
    [inside, "Open."],
    [beside, "The notes."],
  ]) {
    mkdirSync(place);
    writeFileSync(path.join(place, "notes.txt"), content);
  }
  const under = { under: [inside] };
  await team.call("contexts.save", {
    name: "pub",
    tools: ["filesystem/*"],
    layer: rulesOf("filesystem/*", { path: under, paths: under, source: under, destination: under }),
  });
  await team.call("contexts.save", { name: "all", tools: ["filesystem/*"], layer: {} });
  await until(async () => (await team.post("/mcp/all", {})).status !== 404);
  const [held, free] = [await connectMcp(team, "/mcp/pub"), await connectMcp(team, "/mcp/all")];
  for (const spelled of [`${inside}/notes.txt`, `${inside}//./notes.txt`, `${beside}/../pub/notes.txt`])
    expect((await held.use("filesystem_read_text_file", { path: spelled })).text).toBe("Open.");
  for (const spelled of [
    `${folder}/notes.txt`,
    `${beside}/notes.txt`,
    `${inside}/../notes.txt`,
    `${inside}//../notes.txt`,
    "notes.txt",
  ]) {
    expect((await free.use("filesystem_read_text_file", { path: spelled })).text).toBe("The notes.");
    for (const [tool, sent] of [
      ["read_text_file", { path: spelled }],
      ["read_multiple_files", { paths: [`${inside}/notes.txt`, spelled] }],
      ["move_file", { source: spelled, destination: `${inside}/moved.txt` }],
    ])
      expect((await held.use(`filesystem_${tool}`, sent)).text).toMatch(/^Invalid arguments.* inside "/);
  }
  expect((await held.use("filesystem_list_directory", { path: inside })).text).toBe("[FILE] notes.txt");
  expect((await held.use("filesystem_search_files", { path: inside, pattern: "../**/*.txt" })).text).not.toContain(
    "public",
  );
});
