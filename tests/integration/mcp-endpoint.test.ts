import { at, compose, fixedTo, graphOf, rulesOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { connectMcp, startUpstream, textTool } from "../support/mcp.ts";
import { TeamClient } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster({ workers: 2 });
const parameters = { n: { type: "number" }, flag: { type: "boolean" } };

async function servingTeam(layer = {}) {
  const [team, upstream] = [await cluster.team(), await startUpstream([textTool("issues", ["owner", "repo"])])];
  await team.addUpstream(upstream.url, "up", { "x-token": "upstream-token" });
  await team.publish(
    graphOf([compose("a", `${at("n")} ${at("flag")} [${at("text")}]`)], { title: "Echo", parameters }),
  );
  const unlisted = await team.publish(graphOf([compose("a", "x")], { title: "Unlisted" }));
  const save = (next) =>
    team.call("contexts.save", { name: "support", tools: ["up/*", "graph/echo", "current_time"], layer: next });
  await save(layer);
  return { team, upstream, save, unlisted, key: await team.key({ context: "support" }) };
}

test.each(["modern", "legacy"])("the official client, %s, lists and calls through a context", async (era) => {
  const { team, upstream, key } = await servingTeam(
    rulesOf("up/issues", { owner: fixedTo("acme"), repo: { enum: ["web"] } }),
  );
  const client = await connectMcp(key, "/mcp/support", era);
  expect(client.getProtocolEra()).toBe(era);
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    "echo",
    "up_issues",
    "describe_tools",
    "current_time",
    "get_run_result",
  ]);
  expect(tools[1].inputSchema.properties).toEqual({ repo: { type: "string", enum: ["web"] } });
  expect((await client.use("describe_tools", { tools: ["up_issues"] })).text).not.toContain("owner");
  expect((await client.use("up_issues", { repo: "web" })).text).toBe('{"repo":"web","owner":"acme"}');
  expect((await client.use("up_issues", { repo: "web", owner: "x" })).isError).toBe(true);
  expect(upstream.requests.at(-1).headers["x-token"]).toBe("upstream-token");
  expect(JSON.stringify(upstream.requests)).not.toContain(key.apiKey);
  const progress = [];
  expect(
    (await client.use("echo", { n: 0, flag: false, text: "" }, { onprogress: (note) => progress.push(note) })).text,
  ).toBe("0 false []");
  expect(progress.length).toBeGreaterThan(0);
  expect((await team.call("runs.list")).runs).toMatchObject([{ title: "Echo", context: "support" }]);
  await expect
    .poll(async () => (await team.call("calls.list", { tool: "up/" })).calls)
    .toMatchObject([
      { outcome: "rejected", hiddenAttempts: 1 },
      { outcome: "ok", caller: team.actor.email, stored: { repo: "web" }, effective: { owner: "acme" } },
    ]);
});

test("a missing value is elicited from a client that can answer, and is a link for one that cannot", async () => {
  const { team, key } = await servingTeam();
  const answering = await connectMcp(key, "/mcp/support", "modern", ({ requestedSchema }) => ({
    text: requestedSchema.required.join(),
  }));
  expect((await answering.use("echo", { n: 1, flag: true })).text).toBe("1 true [text]");
  const older = await connectMcp(key, "/mcp/support", "legacy");
  const id = /\/runs\/([\w-]+)/.exec((await older.use("echo", { n: 1, flag: true })).text)[1];
  await team.answer(await team.settled(id), { values: { text: "later" } });
  expect((await older.use("get_run_result", { run_id: id })).text).toBe("1 true [later]");
});

test("an approval is always a link, and the key that asked can neither give it nor see what is hidden", async () => {
  const { team, upstream, key } = await servingTeam(
    rulesOf("up/issues", { owner: fixedTo("CANARY") }, { approval: true }),
  );
  const client = await connectMcp(key, "/mcp/support", "modern", () => ({}));
  const id = /approval: \S+\/runs\/([\w-]+)/.exec((await client.use("up_issues", { repo: "web" })).text)[1];
  const run = await key.settled(id);
  expect(JSON.stringify(run)).not.toContain("CANARY");
  await expect(key.answer(run, { decision: "approve" })).rejects.toThrow(/cannot approve/);
  expect(upstream.calls).toEqual([]);
  await team.answer(run, { decision: "approve" });
  expect((await client.use("get_run_result", { run_id: id })).text).toBe('{"repo":"web","owner":"CANARY"}');
});

test("a changed rule and a revoked key come to hold on every worker, and a bound key stays in its context", async () => {
  const { team, save, key, unlisted } = await servingTeam();
  await team.call("contexts.save", { name: "admin", tools: ["*"], layer: {} });
  await expect(key.start(unlisted)).rejects.toThrow(/not among the tools/);
  expect((await key.post("/mcp/admin", {})).status).toBe(403);
  expect((await key.post("/mcp/support", {}, { origin: "https://other.example" })).status).toBe(403);
  const clients = await Promise.all(cluster.workers.map(({ url }) => connectMcp({ ...key, url }, "/mcp/support")));
  await save(rulesOf("up/issues", { owner: fixedTo("acme") }));
  for (const client of clients)
    await expect.poll(async () => (await client.use("up_issues")).text).toBe('{"owner":"acme"}');
  await team.call("keys.revoke", { id: key.id });
  for (const { url } of cluster.workers)
    await expect.poll(async () => (await new TeamClient(url, key.apiKey).post("/mcp/support", {})).status).toBe(401);
});

test("a write is in the call log before it is sent, as unknown until its result comes", async () => {
  const { team, upstream, key } = await servingTeam();
  const logged = async () => (await team.call("calls.list", {})).calls;
  let onArrival;
  upstream.reply = async () => {
    onArrival = await logged();
    return { content: [] };
  };
  await (await connectMcp(key, "/mcp/support")).use("up_issues", { repo: "web" });
  expect(onArrival).toMatchObject([{ outcome: "unknown", effective: { repo: "web" } }]);
  await expect.poll(logged).toMatchObject([{ id: onArrival[0].id, outcome: "ok" }]);
});

test("writes that end together each get their own outcome in the call log", async () => {
  const { team, upstream, key } = await servingTeam();
  const outcomes = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`r${n}`, n % 3 ? "ok" : "error"]));
  upstream.reply = async ({ arguments: { repo } }) => ({ content: [], isError: outcomes[repo] === "error" });
  const client = await connectMcp(key, "/mcp/support");
  await Promise.all(Object.keys(outcomes).map((repo) => client.use("up_issues", { repo })));
  const logged = async () => (await team.call("calls.list", {})).calls.map((c) => [c.effective.repo, c.outcome]).sort();
  await expect.poll(logged).toEqual(Object.entries(outcomes).sort());
});
