import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { inputRequired } from "@modelcontextprotocol/server";
import { REPOSITORY } from "@slotwork/core/test-support";
import getPort from "get-port";
import { describe, expect, onTestFinished, test } from "vitest";
import { startExpectedUpstream } from "../conformance/upstream.ts";
import { until } from "../support/command.ts";
import { connectMcp, startUpstream, textTool } from "../support/mcp.ts";
import { sendJson } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster({ workers: 2 });
const said = (text) => ({ content: [{ type: "text", text }] });
const runIdIn = ({ _meta }) => _meta["slotwork/runId"];

async function teamWith(tools, reply = undefined) {
  const [team, upstream] = [await cluster.team(), await startUpstream(tools)];
  if (reply) upstream.reply = reply;
  const connection = await team.addUpstream(upstream.url);
  await team.call("contexts.save", { name: "c", tools: ["up/*"], layer: {} });
  return { team, upstream, connection };
}

/** An older client whose requests go to each worker in turn, as behind a load balancer. */
async function olderClient({ headers }, onQuestion = undefined) {
  let turn = 0;
  const client = new Client({ name: "test", version: "1" }, { capabilities: onQuestion ? { elicitation: {} } : {} });
  if (onQuestion) client.setRequestHandler("elicitation/create", onQuestion);
  const spread = (_url, init) => fetch(`${cluster.workers[turn++ % 2].url}/mcp/c`, init);
  await client.connect(
    new StreamableHTTPClientTransport(new URL(cluster.url), { requestInit: { headers }, fetch: spread }),
  );
  return client;
}

describe.concurrent("a tool that reports progress for over a minute", () => {
  async function slowly(_params, request) {
    for (let progress = 1; progress <= 13; progress++) {
      await sleep(5000);
      await request.notify({
        method: "notifications/progress",
        params: { progressToken: request._meta.progressToken, progress, total: 13 },
      });
    }
    return said("done");
  }

  test("gives its progress and its result to a client that asks for progress", async () => {
    const { team } = await teamWith([textTool("slow", [])], slowly);
    const heard = [];
    const options = { onprogress: ({ progress }) => heard.push(progress), resetTimeoutOnProgress: true };
    expect((await (await connectMcp(team, "/mcp/c")).use("up_slow", {}, options)).text).toBe("done");
    expect(heard.slice(0, 12)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  }, 180_000);

  test("gives any other client a link, and is called once", async () => {
    const { team, upstream } = await teamWith([textTool("slow", [])], slowly);
    const client = await connectMcp(team, "/mcp/c", "legacy");
    const link = await client.use("up_slow");
    expect((await client.use("get_run_result", { run_id: runIdIn(link) })).text).toBe("done");
    expect(upstream.calls).toHaveLength(1);
    await until(
      async () =>
        (await cluster.db.prisma.callLog.findMany({ where: { teamId: team.actor.teamId } }))
          .map(({ outcome }) => outcome)
          .join() === "ok",
    );
  }, 180_000);

  test("a silent one gives a link even to a client that asks for progress", async () => {
    const { team } = await teamWith([textTool("slow", [])], () => sleep(55_000, said("done")));
    const client = await connectMcp(team, "/mcp/c");
    const link = await client.use("up_slow", {}, { onprogress: () => {} });
    expect((await client.use("get_run_result", { run_id: runIdIn(link) })).text).toBe("done");
  }, 180_000);

  test("is not sent again when its worker dies after the link", async () => {
    const { team, upstream } = await teamWith([textTool("slow", [])], slowly);
    const worker = await cluster.addWorker();
    const link = await (await connectMcp({ ...team, url: worker.url }, "/mcp/c")).use("up_slow");
    worker.kill("SIGKILL");
    expect((await team.settled(runIdIn(link))).requests).toMatchObject([{ kind: "outcome" }]);
    expect(upstream.calls).toHaveLength(1);
  }, 180_000);
});

test("a tool with an output schema asks a question, and each kind of client gets what it can use", async () => {
  const outputSchema = { type: "object", properties: { result: { type: "string" } }, required: ["result"] };
  const form = {
    message: "Name?",
    requestedSchema: { type: "object", properties: { name: { type: "string" } }, required: ["name"] },
  };
  const { team } = await teamWith([textTool("greet", [], { outputSchema })], (_params, { inputResponses }) => {
    const result = inputResponses?.name && `Hello ${inputResponses.name.content.name}`;
    return result
      ? { ...said(result), structuredContent: { result } }
      : inputRequired({ inputRequests: { name: inputRequired.elicit(form) } });
  });
  const greet = async (client) => {
    await client.listTools();
    return client.callTool({ name: "up_greet", arguments: {} });
  };
  const answering = [
    await connectMcp(team, "/mcp/c", "modern", () => ({ name: "Ann" })),
    await connectMcp(team, "/mcp/c", "legacy", () => ({ name: "Ann" })),
    await olderClient(team, () => ({ action: "accept", content: { name: "Ann" } })),
  ];
  for (const client of answering) expect((await greet(client)).structuredContent).toEqual({ result: "Hello Ann" });
  const silent = [
    await connectMcp(team, "/mcp/c"),
    await olderClient(team),
    await olderClient(team, () => ({ action: "decline" })),
  ];
  for (const client of silent)
    expect(await greet(client)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("/runs/") }],
    });
});

test("structured content that is a list reaches an older client inside an object", async () => {
  const { team } = await teamWith([textTool("list", [])], () => ({ content: [], structuredContent: [1] }));
  expect((await (await connectMcp(team, "/mcp/c")).use("up_list")).structuredContent).toEqual([1]);
  expect(await (await connectMcp(team, "/mcp/c", "legacy")).use("up_list")).toMatchObject({
    text: "[1]",
    structuredContent: { result: [1] },
  });
});

test("an older client's cancellation reaches the upstream, from any worker", async () => {
  let isCancelled = false;
  const { team, upstream } = await teamWith([textTool("wait", [])], (_params, { signal }) =>
    once(signal, "abort").then(() => {
      isCancelled = true;
      return said("cancelled");
    }),
  );
  const [client, cancel] = [await olderClient(team), new AbortController()];
  const calling = client.callTool({ name: "up_wait", arguments: {} }, { signal: cancel.signal });
  await until(() => upstream.calls.length === 1);
  cancel.abort();
  await expect(calling).rejects.toThrow();
  await until(() => isCancelled, "the cancellation", 20_000);
});

test("a header that disagrees with its argument is refused, and a tool that could never be called is named and left out", async () => {
  const marked = (name, mark, type = "string") => ({
    name,
    inputSchema: { type: "object", properties: { region: { type, "x-mcp-header": mark } } },
  });
  const { team, upstream, connection } = await teamWith([
    marked("route", "Region"),
    marked("spaced", "My Region"),
    marked("listed", "Region", "array"),
  ]);
  expect(connection.probe.message).toMatch(
    /^1 tool\.\nup\/spaced was left out: Its x-mcp-header.*\nup\/listed was left out/,
  );
  const client = await connectMcp(team, "/mcp/c");
  expect((await client.names()).filter((name) => name.startsWith("up_"))).toEqual(["up_route"]);
  expect((await client.use("up_route", { region: "süd" })).text).toBe('{"region":"süd"}');
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const call = {
    jsonrpc: "2.0",
    id: 7,
    method: "tools/call",
    params: { name: "up_route", arguments: { region: "us" }, _meta },
  };
  const headers = {
    accept: "application/json, text/event-stream",
    "mcp-protocol-version": "2026-07-28",
    "mcp-method": "tools/call",
    "mcp-name": "up_route",
  };
  for (const more of [{ "mcp-param-region": "eu" }, {}]) {
    const response = await team.post("/mcp/c", call, { ...headers, ...more });
    expect([response.status, await response.json()]).toMatchObject([400, { id: 7, error: { code: -32020 } }]);
  }
  expect(upstream.calls).toHaveLength(1);
});

test("an API's result that is not as its document says still reaches the client", async () => {
  const team = await cluster.team();
  const api = await team.addApi((_request, response) => sendJson(response, { id: "seven" }));
  const schema = { type: "object", properties: { id: { type: "integer" } } };
  const spec = JSON.stringify({
    openapi: "3.1.0",
    paths: { "/x": { post: { responses: { 200: { content: { "application/json": { schema } } } } } } },
  });
  await team.probed((await team.call("connections.create", { name: "up", kind: "openapi", url: api.url, spec })).id);
  await team.call("contexts.save", { name: "c", tools: ["up/*"], layer: {} });
  const client = await connectMcp(team, "/mcp/c");
  await client.listTools();
  expect((await client.use("up_post_x")).text).toMatch(/^The call was made.* id: .*\n\{"id":"seven"\}$/);
});

test("the reference server on the old SSE transport: its tools, and only the resources and prompts that are named", async () => {
  const port = await getPort();
  const script = path.join(REPOSITORY, "tests/node_modules/@modelcontextprotocol/server-everything/dist/index.js");
  const child = spawn(process.execPath, [script, "sse"], { env: { PORT: String(port) }, stdio: "ignore" });
  onTestFinished(() => void child.kill());
  await until(() => fetch(`http://127.0.0.1:${port}/`).catch(() => false));
  const team = await cluster.team();
  const { probe } = await team.addUpstream(`http://127.0.0.1:${port}/sse`);
  expect(probe).toMatchObject({
    ok: true,
    message: expect.stringContaining("up/simulate-research-query was left out: It can be called only as an MCP task"),
  });
  const serve = async (name, lists) => {
    await team.call("contexts.save", { name, tools: ["up/*"], layer: {}, ...lists });
    return until(() => connectMcp(team, `/mcp/${name}`).catch(() => false));
  };

  const closed = await serve("closed", {});
  const [link] = (await closed.use("up_get-resource-links", { count: 2 })).content.filter(({ uri }) =>
    uri?.includes("/text/"),
  );
  expect(closed.getServerCapabilities()).toEqual({ tools: {} });
  await expect(closed.readResource({ uri: link.uri })).rejects.toThrow();

  const open = await serve("open", { resources: ["up/demo://resource/dynamic/text/*"], prompts: ["up/args-prompt"] });
  expect((await open.readResource({ uri: link.uri })).contents).toMatchObject([
    { uri: link.uri, text: expect.any(String) },
  ]);
  expect((await open.listResources()).resources).toEqual([]);
  expect((await open.listResourceTemplates()).resourceTemplates).toHaveLength(1);
  for (const uri of [
    "demo://resource/dynamic/blob/1",
    "demo://resource/dynamic/text/../blob/1",
    "demo://resource/dynamic/text/%2e%2e/blob/1",
  ])
    await expect(open.readResource({ uri })).rejects.toThrow(/not found/i);
  expect((await open.listPrompts()).prompts.map(({ name }) => name)).toEqual(["up_args-prompt"]);
  expect(JSON.stringify(await open.getPrompt({ name: "up_args-prompt", arguments: { city: "Oslo" } }))).toContain(
    "Oslo",
  );
  await expect(open.getPrompt({ name: "up_simple-prompt" })).rejects.toThrow(/no prompt/);

  const manager = await cluster.member(team, "editor");
  const context = { name: "open", tools: ["up/*"], layer: {} };
  await team.call("contexts.save", { ...context, managers: [manager.actor.email] });
  await expect(manager.call("contexts.save", { ...context, resources: ["up/*"] })).rejects.toThrow(
    /only an admin may offer more resources/,
  );
  await manager.call("contexts.save", { ...context, resources: ["up/demo://resource/dynamic/text/1"] });
});

test("a server that is down spoils no other's resources, and a deleted one's offer does not pass to its successor", async () => {
  const [team, a, b] = [await cluster.team(), await startExpectedUpstream(), await startExpectedUpstream()];
  await team.addUpstream(a.url, "a");
  const { id } = await team.addUpstream(b.url, "b");
  const save = (resources) => team.call("contexts.save", { name: "c", layer: {}, resources });
  await expect(save(["c/*"])).rejects.toThrow(/no MCP server "c"/);
  await save(["a/*", "b/*"]);
  const client = await connectMcp(team, "/mcp/c");
  const read = () => client.readResource({ uri: "test://static-text" });
  await expect(read()).rejects.toThrow(/Several servers have it/);
  await b.close();
  expect((await read()).contents).toHaveLength(1);
  const listed = await client.request({ method: "resources/list", params: {} });
  expect([listed.resources.length, listed._meta["slotwork/unavailable"]]).toEqual([
    2,
    [expect.stringContaining("b: ")],
  ]);
  expect(await team.call("dependents.of", { action: "connections.delete", id })).toMatchObject([
    { kind: "context", id: "c" },
  ]);
  await team.call("connections.delete", { id });
  expect((await team.call("contexts.list")).contexts).toMatchObject([{ resources: ["a/*"] }]);
});
