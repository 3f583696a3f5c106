// Monthly budgets and limits on calls, on two workers.

import { at, callStep, compose, generate, graphOf, inLoop, rulesOf, stepOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { connectMcp, startUpstream, textTool } from "../support/mcp.ts";
import { A_DOLLAR_A_REPLY, chatChunk, lastText, sendEvents } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster({ workers: 2 });
const oneCall = graphOf([generate("g", "Go")]);

async function pricedTeam(script) {
  const team = await cluster.team();
  return { team, model: await team.addModel(script, A_DOLLAR_A_REPLY), graphId: await team.publish(oneCall) };
}

test("a budget warns at 80%, stops calls by name at 100%, and raising it lets the runs go on", async () => {
  const { team, model, graphId } = await pricedTeam();
  await team.call("budgets.save", { kind: "team", dollars: 5 });
  const notices = async () => (await team.call("inbox.list")).notices.map(({ message }) => message);
  for (let count = 0; count < 4; count++) await team.run(graphId);
  await until(async () => (await notices()).length > 0);
  await team.run(graphId);
  const stopped = await team.run(graphId);
  expect([stopped.status, stopped.error.cause, model.requests.length]).toEqual([
    "failed",
    "The monthly budget of the team, $5.00, is used up.",
    5,
  ]);
  await until(async () => (await notices()).length > 1);
  expect(await notices()).toEqual([
    expect.stringContaining("is used up"),
    "$4.00 of the monthly budget of the team, $5.00, is used.",
  ]);
  expect(await team.call("budgets.list")).toMatchObject([{ spent: 5, stoppedRuns: 1 }]);

  expect(await team.call("budgets.save", { kind: "team", dollars: 4.5 })).toMatchObject({ resumed: 0 });
  await expect(team.call("budgets.save", { kind: "team", dollars: 9, from: 5 })).rejects.toMatchObject({ status: 409 });
  expect(await team.call("budgets.save", { kind: "team", dollars: 9, from: 4.5 })).toMatchObject({ resumed: 1 });
  expect(await notices()).not.toContainEqual(expect.stringContaining("$5.00, is"));
  expect([(await team.settled(stopped.id)).status, model.requests.length]).toEqual(["succeeded", 6]);
  expect((await team.call("audit.list", { area: "budget" })).entries.map(({ detail }) => detail)).toEqual([
    "Runs: 1",
    "$4.50 → $9.00",
    "$5.00 → $4.50",
    "none → $5.00",
  ]);
});

test("a context's or a key's budget stops only its own runs, and last month's spending does not count", async () => {
  const { team, graphId } = await pricedTeam();
  const key = await team.key({ name: "nightly" });
  await team.call("contexts.save", { name: "desk", layer: {} });
  const old = {
    teamId: team.actor.teamId,
    graphId,
    context: "desk",
    person: "",
    apiKeyId: key.id,
    model: "mock/m",
    cost: 50,
  };
  await cluster.db.prisma.usageTotal.create({ data: { ...old, day: new Date(new Date().setUTCDate(0)) } });
  await team.call("budgets.save", { kind: "context", subject: "desk", dollars: 1 });
  await team.call("budgets.save", { kind: "key", subject: key.id, dollars: 1 });
  const causes = [];
  for (const [client, context] of [[team, "desk"], [key], [team, "desk"], [key], [team]])
    causes.push((await client.run(graphId, { context })).error?.cause);
  expect(causes).toEqual([
    undefined,
    undefined,
    expect.stringContaining('the context "desk"'),
    expect.stringContaining('the key "nightly"'),
    undefined,
  ]);
  await expect(team.call("budgets.save", { kind: "context", subject: "dsk", dollars: 1 })).rejects.toThrow(
    "no such context",
  );
  await expect(
    (await cluster.team()).call("budgets.save", { kind: "key", subject: key.id, dollars: 1 }),
  ).rejects.toThrow("no such key");
  await team.call("keys.revoke", { id: key.id });
  expect((await team.call("budgets.list")).map(({ kind, isOrphaned }) => [kind, isOrphaned])).toEqual([
    ["key", true],
    ["context", false],
  ]);
});

test.each([
  [
    "a fallback",
    graphOf([generate("a", "Go"), generate("g", "Go", { fallback: "rehearsal" })], { edges: [{ from: "a", to: "g" }] }),
  ],
  [
    "an error edge",
    graphOf([generate("a", "Go"), generate("g", "Go"), compose("h", "Caught")], {
      edges: [
        { from: "a", to: "g" },
        { from: "g", to: "h", on: "error" },
      ],
    }),
  ],
  ["a plan with one task done", graphOf([stepOf("plan", "p", "Go", { strategy: "sequential" })]), 2],
])("%s does not get round a budget", async (_name, graph, dollars = 1) => {
  const { team, model } = await pricedTeam((body) =>
    body.response_format ? '{"todo":[{"task":"A"},{"task":"B"}]}' : lastText(body),
  );
  await team.call("budgets.save", { kind: "team", dollars });
  const { id, error } = await team.run(graph);
  expect([error?.cause, model.requests.length]).toEqual([expect.stringContaining("is used up"), dollars]);
  await team.call("budgets.save", { kind: "team", dollars: null });
  expect([(await team.settled(id)).status, model.requests.length]).toEqual(["succeeded", dollars + 1]);
});

test("under a budget, a model with no price is not called", async () => {
  const team = await cluster.team();
  const model = await team.addModel();
  const { warnings } = await team.call("budgets.save", { kind: "team", dollars: 100 });
  expect(warnings).toEqual([expect.stringContaining("mock/m has no price")]);
  expect([(await team.run(oneCall)).error.cause, model.requests]).toEqual([
    expect.stringContaining("mock/m has no price"),
    [],
  ]);
});

test("a batch overshoots by no more than its calls in flight, and goes on at its own pace", async () => {
  const { team, model } = await pricedTeam();
  const graphId = await team.publish(graphOf([generate("g", at("x"))], { name: "rows" }));
  await team.call("budgets.save", { kind: "team", dollars: 10 });
  const text = ["x", ...Array.from({ length: 30 }, (_, row) => row)].join("\n");
  const { id } = await team.call("batches.start", { graphId, name: "rows.csv", text, concurrency: 4 });
  const ended = (status) =>
    until(async () => {
      const batch = await team.call("batches.get", { id });
      return batch.counts.succeeded + (batch.counts[status] ?? 0) === 30 && batch;
    });
  const { cost } = await ended("failed");
  expect([cost >= 10, cost < 14, model.requests.length]).toEqual([true, true, cost]);
  await team.call("budgets.save", { kind: "team", dollars: 100 });
  expect([(await ended("none")).cost, model.requests.length]).toEqual([30, 30]);
});

async function limitedTeam(callLimits, layer = {}) {
  const [team, upstream] = [
    await cluster.team(),
    await startUpstream([textTool("send", ["to"]), textTool("find", [])]),
  ];
  await team.addUpstream(upstream.url);
  await team.publish(graphOf([compose("a", "Hi")], { name: "greet" }));
  const context = { name: "desk", tools: ["up/*", "graph/greet"], layer };
  await team.call("contexts.save", { ...context, callLimits });
  return { team, upstream, context };
}

test("a limit holds for each caller across workers, runs and a context's heirs, and a raise holds at once", async () => {
  const { team, upstream, context } = await limitedTeam({
    "up/send": { calls: 5, per: "hour" },
    "graph/gr*": { calls: 1, per: "day" },
  });
  const clients = await Promise.all(cluster.workers.map(({ url }) => connectMcp({ ...team, url }, "/mcp/desk")));
  const results = await Promise.all(Array.from({ length: 20 }, (_, index) => clients[index % 2].use("up_send")));
  expect([upstream.calls.length, results.find(({ isError }) => isError).text]).toEqual([
    5,
    expect.stringContaining("The limit of 5 calls an hour is reached"),
  ]);
  expect(
    [await clients[0].use("up_find"), await clients[0].use("greet"), await clients[1].use("greet")].map(
      ({ isError = false }) => isError,
    ),
  ).toEqual([false, false, true]);

  await team.call("contexts.save", { name: "heir", extends: ["desk"], layer: {} });
  // A program from before limits existed saves a context without them.
  await team.call("contexts.save", context);
  const send = await team.publish(
    graphOf([callStep("c", "up/send", { to: inLoop("item") }, { each: { in: ["a", "b"] } })], { name: "send" }),
  );
  expect((await team.run(send, { context: "heir" })).error.cause).toContain(
    'The context "desk" allows each caller 5 calls an hour of up/send',
  );
  expect((await (await cluster.member(team, "runner")).run(send, { context: "desk" })).status).toBe("succeeded");
  await team.call("contexts.save", { ...context, callLimits: { "up/send": { calls: 7, per: "hour" } } });
  expect((await team.run(send, { context: "desk" })).status).toBe("succeeded");
});

test("a call that waits for approval counts once", async () => {
  const { team, upstream } = await limitedTeam(
    { "up/send": { calls: 2, per: "day" } },
    rulesOf("up/send", {}, { approval: true }),
  );
  const approver = await cluster.member(team, "runner");
  const viaEndpoint = (await connectMcp(team, "/mcp/desk", "legacy")).use("up_send");
  const [request] = await until(async () => {
    const { requests } = await approver.call("inbox.list");
    return requests.length > 0 && requests;
  });
  await approver.call("runs.answer", { requestId: request.id, decision: "approve" });
  await viaEndpoint;
  const graphId = await team.importGraph(graphOf([callStep("c", "up/send")]));
  await approver.answer(await team.run(graphId, { context: "desk" }), { decision: "approve" });
  expect([upstream.calls.length, (await team.run(graphId, { context: "desk" })).status]).toEqual([2, "failed"]);
});

test("a manager may only lower a limit, a misspelt tool is named, and a folder keeps limits and prices", async () => {
  const callLimits = { "up/send": { calls: 5, per: "hour" } };
  const { team, context } = await limitedTeam(callLimits);
  const manager = await cluster.member(team, "runner");
  const misspelt = { ...context, callLimits: { "up/sned": { calls: 1, per: "day" } } };
  await expect(team.call("contexts.save", misspelt)).rejects.toThrow('No tool matches "up/sned"');
  await team.call("contexts.save", { ...context, managers: [manager.actor.email] });
  for (const looser of [{}, { "up/send": { calls: 6, per: "hour" } }, { "up/send": { calls: 5, per: "minute" } }])
    await expect(manager.call("contexts.save", { ...context, callLimits: looser })).rejects.toThrow("only tighten");
  await manager.call("contexts.save", { ...context, callLimits: { "up/send": { calls: 4, per: "hour" } } });

  await team.addModel(undefined, A_DOLLAR_A_REPLY);
  const { files } = await team.call("folder.pull", { files: {} });
  expect((await team.call("folder.diff", { files })).changes).toEqual([]);
  files["contexts/desk.toml"] = files["contexts/desk.toml"].replace("calls = 4", "calls = 3");
  files["connections.toml"] = files["connections.toml"].replace(/input = [\d_]+/, "input = 2.5");
  await team.call("folder.applyChanges", { files });
  expect([
    (await team.call("contexts.list")).contexts[0].callLimits,
    (await team.call("connections.list")).at(-1).prices,
  ]).toEqual([{ "up/send": { calls: 3, per: "hour" } }, { m: { input: 2.5, output: 100_000 } }]);
});

test("a try that broke off leaves the cost of the next one counted, and a reply with no count is not taken", async () => {
  const { team, model, graphId } = await pricedTeam((_body, response) => {
    const chunks = [
      [chatChunk({ reasoning_content: "Hmm" })],
      undefined,
      [{ ...chatChunk({ content: "Hi" }, "stop"), usage: undefined }],
    ][model.requests.length - 1];
    if (!chunks) return "Hi";
    sendEvents(response, chunks).end();
  });
  await team.call("budgets.save", { kind: "team", dollars: 5 });
  expect(await team.run(graphId)).toMatchObject({ status: "succeeded", cost: null, knownCost: 1 });
  expect((await team.run(graphId)).error.cause).toContain("mock/m counted no tokens");
  expect(await team.call("budgets.list")).toMatchObject([{ spent: 1, unpricedCalls: 2 }]);
});

test("a limit on a graph holds however it is started, and a retry does not get round it", async () => {
  const { team, context } = await limitedTeam({ "graph/greet": { calls: 2, per: "day" } });
  const [bound, [{ id: graphId }]] = [await team.key({ context: "desk" }), await team.call("graphs.list")];
  expect((await (await connectMcp(bound, "/mcp/desk")).use("greet")).text).toBe("Hi");
  for (const _twice of [1, 2]) expect((await bound.run(graphId, { idempotencyKey: "once" })).status).toBe("succeeded");
  const { id, error } = await bound.run(graphId);
  await bound.call("runs.retry", { id });
  expect([error.cause, (await bound.settled(id)).status]).toEqual([
    expect.stringContaining("2 calls a day is reached"),
    "failed",
  ]);
  expect((await team.call("contexts.save", context)).warnings).toContainEqual(
    expect.stringContaining("names no context"),
  );
});

test("a raise wakes no run that was cancelled, no row of a cancelled batch, and no run of a revoked key", async () => {
  const { team, model, graphId } = await pricedTeam();
  await team.call("budgets.save", { kind: "team", dollars: 0 });
  const key = await team.key();
  await key.run(graphId);
  await team.call("keys.revoke", { id: key.id });
  await team.call("runs.cancel", { id: (await team.run(graphId)).id });
  const rows = await team.publish(graphOf([generate("g", at("x"))], { name: "rows" }));
  const { id } = await team.call("batches.start", { graphId: rows, name: "rows.csv", text: "x\n1\n2" });
  await until(async () => (await team.call("batches.get", { id })).stoppedByBudget === 2);
  await team.call("batches.cancel", { id });
  expect((await team.call("runs.list", { search: '"monthly budget of the team"' })).runs).toHaveLength(1);
  expect([await team.call("budgets.save", { kind: "team", dollars: 9 }), model.requests]).toEqual([
    { resumed: 0, refused: 1, warnings: [] },
    [],
  ]);
});

test("a budget is named with every digit that it was given", async () => {
  const { team, graphId } = await pricedTeam();
  await team.call("budgets.save", { kind: "team", dollars: 0.995 });
  await team.run(graphId);
  expect((await team.run(graphId)).error.cause).toBe("The monthly budget of the team, $0.995, is used up.");
  expect(JSON.stringify(await team.call("audit.list", {}))).toContain("$0.995");
});
