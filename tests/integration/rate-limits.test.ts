import { setTimeout as sleep } from "node:timers/promises";
import { callStep, generate, graphOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { scratchFile, slotwork, until } from "../support/command.ts";
import { connectMcp, startUpstream, textTool } from "../support/mcp.ts";
import { sendJson } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

// With two slots on each worker, a run that kept its slot while it waited would soon stop all others.
const cluster = useCluster({ workers: 2, env: { SLOTWORK_CONCURRENCY: "2" } });

/** Answers 429 with each of these `Retry-After`s in turn, and notes when it was asked. */
function limiter(...waits) {
  const times = [];
  const refuses = (response) => {
    const number = times.push(Date.now());
    if (number > waits.length) return false;
    const wait = waits[number - 1];
    sendJson(response, { error: { message: "Slow down" } }, 429, wait ? { "retry-after": String(wait) } : {});
    return true;
  };
  return { times, refuses };
}

/** Each sets up a connection that `refuses` guards, and gives a graph that calls it once. */
const CONNECTIONS = {
  async provider(team, refuses) {
    await team.addModel((_body, response) => (refuses(response) ? undefined : "ok"));
    return graphOf([generate("g", "x")]);
  },
  async "HTTP API"(team, refuses) {
    await team.addApi((_request, response) => refuses(response) || response.end("ok"));
    return graphOf([callStep("c", "api/request", { method: "POST", path: "/pay" })]);
  },
  async "MCP server"(team, refuses) {
    const upstream = await startUpstream([textTool("pay", [])]);
    upstream.intercept = (body, response) => body?.method === "tools/call" && refuses(response);
    await team.addUpstream(upstream.url);
    await team.call("contexts.save", { name: "all", tools: ["up/*"], layer: {} });
    return graphOf([callStep("c", "up/pay")]);
  },
};

async function limitedTeam(kind, ...waits) {
  const team = await cluster.team();
  const { times, refuses } = limiter(...waits);
  const graphId = await team.importGraph(await CONNECTIONS[kind](team, refuses));
  return { team, times, graphId };
}

const paused = (team, id) => until(async () => (await team.call("runs.get", { id })).pause);
const gaps = (times) => times.slice(1).map((time, index) => time - times[index]);

test.each(Object.keys(CONNECTIONS))(
  "the %s is left alone for as long as it asks, and then called again",
  async (kind) => {
    const { team, times, graphId } = await limitedTeam(kind, 2);
    expect([(await team.run(graphId)).status, gaps(times).map((gap) => gap >= 2000)]).toEqual(["succeeded", [true]]);
  },
);

test.each(Object.keys(CONNECTIONS))("when the %s gives no time, the pause doubles", async (kind) => {
  const { team, times, graphId } = await limitedTeam(kind, undefined, undefined, undefined);
  expect((await team.run(graphId)).status).toBe("succeeded");
  expect(gaps(times).map((gap, index) => gap >= 1000 * 2 ** index)).toEqual([true, true, true]);
});

test("a pause holds on every worker, and the runs that wait for it hold no slot", async () => {
  const { team, times, graphId } = await limitedTeam("provider", 300);
  const pause = await paused(team, await team.start(graphId));
  // The other worker hears of it by a notification.
  await sleep(1000);
  const later = await Promise.all(Array.from({ length: 10 }, () => team.start(graphId)));
  for (const id of later) expect(await paused(team, id)).toMatchObject({ connection: "mock", until: pause.until });
  expect([times.length, (await team.call("connections.list"))[0].pausedUntil]).toEqual([1, pause.until]);
});

test("a write that waits for a pause outlasts its worker, and is not taken for lost", async () => {
  const { team, times, graphId } = await limitedTeam("HTTP API", 4);
  const id = await team.start(graphId);
  await paused(team, id);
  await Promise.all([...cluster.workers].map((worker) => cluster.replaceWorker("SIGTERM", worker)));
  expect([(await team.settled(id)).status, times.length]).toEqual(["succeeded", 2]);
});

test("a paused run can be cancelled", async () => {
  const { team, graphId } = await limitedTeam("provider", 300);
  const id = await team.start(graphId);
  await paused(team, id);
  await team.call("runs.cancel", { id });
  const { status, pause } = await team.call("runs.get", { id });
  expect([status, pause]).toEqual(["cancelled", null]);
});

test("saving a connection ends its pause", async () => {
  const { team, graphId } = await limitedTeam("HTTP API", 3000);
  const id = await team.start(graphId);
  await paused(team, id);
  const [{ id: connectionId, name, kind, url }] = await team.call("connections.list");
  await team.call("connections.update", { id: connectionId, settings: { name, kind, url } });
  expect((await team.settled(id)).status).toBe("succeeded");
});

test("a step fails at the eighth refusal in a row", async () => {
  const { team, times, graphId } = await limitedTeam("provider", ...Array(20).fill(0.1));
  expect([(await team.run(graphId)).error.message, times.length]).toEqual([
    expect.stringMatching(/429.* 8 times in a row/),
    8,
  ]);
});

test("a step fails at once if it is asked to wait for more than an hour", async () => {
  const { team, times, graphId } = await limitedTeam("provider", 86_400);
  expect([(await team.run(graphId)).error.message, times.length]).toEqual([
    expect.stringContaining("a wait of 1440 minutes"),
    1,
  ]);
});

test("an MCP client is told how long a paused tool asks it to wait", async () => {
  const { team, times } = await limitedTeam("MCP server", 300);
  const client = await connectMcp(team, "/mcp/all");
  const told = { isError: true, text: expect.stringMatching(/was not made\. Try again in [23]\d\d s/) };
  expect([await client.use("up_pay"), await client.use("up_pay"), times.length]).toMatchObject([told, told, 1]);
});

test("deleting a connection fails the runs that wait for it, by its name", async () => {
  const { team, graphId } = await limitedTeam("provider", 3000);
  const id = await team.start(graphId);
  await paused(team, id);
  await team.call("connections.delete", { id: (await team.call("connections.list"))[0].id });
  expect((await team.settled(id)).error.message).toContain('The connection "mock" was deleted.');
});

test("the pause doubles for the connection, though each call is a new one", async () => {
  const { team, times } = await limitedTeam("MCP server", undefined, undefined, undefined);
  const client = await connectMcp(team, "/mcp/all");
  await until(async () => !(await client.use("up_pay")).isError);
  expect(gaps(times).map((gap, index) => gap >= 1000 * 2 ** index)).toEqual([true, true, true]);
});

test("slotwork run says why it waits", async () => {
  const { team } = await limitedTeam("provider", 4);
  const { stdout, stderr } = await slotwork(["run", scratchFile("graph.json", graphOf([generate("g", "x")]))], {
    env: { SLOTWORK_URL: team.url, SLOTWORK_API_KEY: team.apiKey },
  });
  expect([stdout, stderr]).toEqual(["ok\n", expect.stringContaining('"mock" has asked for a pause until')]);
});
