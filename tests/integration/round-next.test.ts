// The web process serves keys' calls and MCP without Next.

import { once } from "node:events";
import { Agent, request } from "node:http";
import { LONG_ID } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { stopProcess } from "../support/command.ts";
import { connectMcp } from "../support/mcp.ts";
import { signedIn, TeamClient } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

const post = (body, type = "application/json") => ({ method: "POST", body, headers: { "content-type": type } });
const LAYER = `{"layer": {"tools": {"*": {"parameters": {"id": {"enabled": false, "default": ${LONG_ID}}}}}}}`;

test.each([
  ["a query", "contexts.list", {}, 200],
  ["a query with its input in the address", "graphs.list?input=%7B%22limit%22%3A1%7D", {}, 200],
  ["an empty body", "graphs.list", post(""), 200],
  ["a long number", "contexts.check", post(LAYER), 200],
  ["a wrong input", "runs.get", post('{"id": 7}'), 400],
  ["a thing that is not there", "runs.get", post('{"id": "x"}'), 404],
  ["broken JSON", "runs.get", post('{"id": '), 400],
  ["a repeated key", "runs.get", post('{"id": "a", "id": "b"}'), 400],
  ["a mutation by GET", "runs.cancel", {}, 405],
  ["another type of body", "graphs.list", post("{}", "text/plain"), 415],
  ["a batch", "graphs.list?batch=1", post("{}"), 400],
  ["an unknown procedure", "constructor", post("{}"), 404],
])("%s gets the same reply with a key as with a cookie", async (_what, call, init, status) => {
  const team = await cluster.team();
  const person = await signedIn(cluster.url, "sign-in", { email: team.actor.email });
  const replies = [];
  for (const client of [person, team]) {
    const response = await client.request(`/api/trpc/${call}`, init);
    replies.push([response.status, response.headers.get("x-content-type-options"), await response.text()]);
  }
  expect([replies[0][0], replies[1]]).toEqual([status, replies[0]]);
});

test("a key's call goes round Next, and an unknown key is refused there", async () => {
  const team = await cluster.team();
  await team.call("graphs.list");
  const replies = await Promise.all(
    [team, new TeamClient(cluster.url, "unknown")].map((client) => client.post("/api/trpc/graphs.list")),
  );
  expect(replies.map(({ status, headers }) => [status, headers.get("vary")])).toEqual([
    [200, null],
    [401, null],
  ]);
});

test("a connection goes on after an MCP request was refused in the middle of its body", async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const send = async (size) => {
    const [response] = await once(
      request(`${cluster.url}/mcp/desk`, { method: "POST", agent }).end(Buffer.alloc(size)),
      "response",
    );
    return response.resume().statusCode;
  };
  expect([await send(12_000_000), await send(300_000), await send(2)]).toEqual([401, 401, 401]);
  agent.destroy();
});

test("a context's name may be escaped in small letters", async () => {
  const team = await cluster.team();
  await team.call("contexts.save", { name: "büro", tools: ["current_time"], layer: {} });
  const client = await connectMcp(team, "/mcp/b%c3%bcro");
  expect(await client.names()).toContain("current_time");
  await client.close();
});

test("an MCP request is refused by name for another method, and when no worker answers", async () => {
  const team = await cluster.team();
  expect((await team.request("/mcp/desk", { method: "PUT" })).status).toBe(405);
  expect((await team.post("/mcp/desk", {})).status).toBe(404);
  await stopProcess(cluster.workers[0]);
  const refused = await team.post("/mcp/desk", {});
  expect([refused.status, (await refused.json()).error.message]).toEqual([503, expect.stringContaining("No worker")]);
});
