// The call log, and the rules that are tried on it or suggested from it.

import { at, callStep, compose, fixedTo, graphOf, rulesOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { connectMcp, refundTool, startUpstream, textTool } from "../support/mcp.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const REFUND = refundTool(["currency", "by"], { memo: { type: "string", description: "A long note. ".repeat(20) } });

async function servingTeam(settings = {}) {
  const [team, upstream] = [
    await cluster.team(),
    await startUpstream([REFUND, textTool("search", ["q"]), textTool("wipe", [])]),
  ];
  await team.addUpstream(upstream.url);
  const context = { name: "desk", tools: ["up/refund", "up/search"], layer: {}, ...settings };
  await team.call("contexts.save", context);
  const logged = async (count, filter = {}) => {
    await until(async () => (await cluster.db.prisma.callLog.count({ where: { teamId: team.actor.teamId } })) >= count);
    return (await team.call("calls.list", filter)).calls;
  };
  return { team, upstream, context, logged, client: await connectMcp(team, "/mcp/desk", "legacy") };
}

test("unsaved rules are tried on the last calls, with nothing saved or sent", async () => {
  const { team, upstream, context, logged, client } = await servingTeam({
    layer: rulesOf("up/search", { q: { maxLength: 3 } }),
  });
  for (const sent of [
    { amount: 5, currency: "EUR" },
    { amount: "70", currency: "EUR" },
    { amount: 900, currency: "EUR" },
    { amount: 5 },
    { amount: 5, memo: "x".repeat(5000) },
  ])
    await client.use("up_refund", sent);
  await client.use("up_search", { q: "longer" });
  // The step's own layer gave the amount, and the log has no layers.
  const step = callStep(
    "c",
    "up/refund",
    { currency: "EUR" },
    { layer: rulesOf("up/refund", { amount: fixedTo(600) }) },
  );
  await team.run(graphOf([step]), { context: "desk" });
  await team.run(graphOf([step]));
  const ids = (await logged(8)).map(({ id }) => id).reverse();
  const [before, sent] = [await team.call("contexts.list"), upstream.calls.length];
  expect(await team.call("contexts.tryRules", context)).toEqual({ calls: 7, changed: [], seen: [], stoppedGraphs: [] });

  const layer = rulesOf(
    "up/refund",
    { amount: { maximum: 500 }, currency: { default: "NOK" }, by: { enabled: false } },
    { approval: { argument: "amount", is: ">", to: 50 } },
  );
  const { changed, seen } = await team.call("contexts.tryRules", { ...context, layer });
  expect(changed.map(({ callId, was, now }) => [ids.indexOf(callId), was, now]).reverse()).toEqual([
    [1, "admitted", "waiting"],
    [2, "admitted", "rejected"],
    [3, "admitted", "altered"],
    [4, "unjudged", "unjudged"],
    [5, "rejected", "admitted"],
    [6, "admitted", "rejected"],
  ]);
  expect(changed.find(({ now }) => now === "unjudged").reason).toBe("Its logged text was cut, so it cannot be judged.");
  expect(seen).toEqual([{ tool: "up/refund", gained: [], lost: ["by"] }]);
  expect(await team.call("calls.get", { id: ids[2] })).toMatchObject({ stored: { amount: 900 } });
  const unlisted = await team.call("contexts.tryRules", { ...context, tools: ["up/search"] });
  expect([unlisted.changed.length, unlisted.seen]).toEqual([5, [{ tool: "up/refund", gained: [], lost: ["*"] }]]);
  expect(
    (await team.call("contexts.tryRules", { layer: rulesOf("up/refund", { amount: { maximum: 599 } }) })).calls,
  ).toBe(8);
  await expect(
    team.call("contexts.tryRules", { ...context, layer: rulesOf("up/refund", { amout: { maximum: 1 } }) }),
  ).rejects.toThrow(/Did you mean/);
  expect([await team.call("contexts.list"), upstream.calls.length]).toEqual([before, sent]);
});

test("rules are suggested only from enough calls, with their evidence, and never applied", async () => {
  const { team, context, logged, client } = await servingTeam();
  const callMore = async (count) => {
    for (let amount = 0; amount < count; amount++)
      await client.use("up_refund", { amount, currency: "EUR", by: team.actor.email });
  };
  const suggested = async (count, layer = {}) => {
    await logged(count);
    return (await team.call("contexts.suggestRules", { ...context, layer })).suggestions;
  };
  await callMore(19);
  expect(await suggested(19)).toEqual([]);
  await callMore(81);
  const suggestions = await suggested(100);
  expect(suggestions.map(({ kind, tool, parameter, rule }) => [kind, tool, parameter, rule])).toEqual(
    [
      ["hide", "up/refund", "memo", { enabled: false }],
      ["turn off", "up/search", undefined, {}],
      ["fix", "up/refund", "currency", fixedTo("EUR")],
      ["bind", "up/refund", "by", { enabled: false, bind: "caller:email" }],
    ].toSorted(
      (one, other) =>
        suggestions.findIndex(({ kind }) => kind === one[0]) - suggestions.findIndex(({ kind }) => kind === other[0]),
    ),
  );
  expect(suggestions[0]).toMatchObject({ parameter: "memo", evidence: "It was left out of all 100 calls." });
  expect(suggestions[0].tokensSaved).toBeGreaterThan(50);
  const layer = rulesOf("up/refund", { memo: { enabled: false } });
  expect((await suggested(100, layer)).map(({ kind }) => kind)).not.toContain("hide");
  expect((await team.call("contexts.tryRules", { ...context, layer })).changed).toEqual([]);
  expect((await team.call("contexts.list")).contexts[0].layer).toEqual({});
});

test("the log has calls to tools that are not served, tells keys apart, and is searched in any letter case", async () => {
  const { team, logged, client } = await servingTeam({ layer: rulesOf("up/search", {}, { enabled: false }) });
  const laptop = await team.key({ name: "laptop", role: "editor" });
  const laptopClient = await connectMcp(laptop, "/mcp/desk");
  for (const name of ["up_wipe", "up_search", "made_up"])
    await expect(client.use(name, { q: "x" })).rejects.toThrow(`There is no tool "${name}".`);
  // A write is logged at once, and must not overtake these.
  await laptopClient.use("up_refund", { amount: 1 });
  await logged(4);
  await laptop.run(graphOf([callStep("c", "up/refund", { amount: 2 })]));
  expect((await logged(5)).reverse()).toMatchObject([
    {
      tool: "up/wipe",
      outcome: "rejected",
      reason: "It is not on the context's list.",
      stored: { q: "x" },
      keyName: "Bootstrap",
    },
    { tool: "up/search", outcome: "rejected", reason: 'It is turned off by context "desk".' },
    { tool: "made_up", outcome: "rejected" },
    { outcome: "ok", apiKeyId: laptop.id, keyName: "laptop" },
    { outcome: "ok", apiKeyId: laptop.id },
  ]);
  const counts = [
    { apiKeyId: laptop.id },
    { tool: "UP/Refund" },
    { caller: team.actor.email.toUpperCase() },
    { context: "DESK" },
    { tool: "%" },
  ];
  expect(await Promise.all(counts.map(async (filter) => (await logged(5, filter)).length))).toEqual([2, 2, 5, 4, 0]);
});

test("a call that waits has one entry, which then says how it ended", async () => {
  const { team, context, logged, client } = await servingTeam();
  await team.publish(graphOf([compose("a", at("x"))], { name: "asking" }));
  await team.call("contexts.save", {
    ...context,
    tools: ["up/*", "graph/asking"],
    layer: { tools: { "*": { approval: true } } },
  });
  await until(async () => (await client.names()).includes("asking"));
  const approver = await cluster.member(team, "runner");
  const runOf = async (name, sent) => team.settled(/\/runs\/([\w-]+)/.exec((await client.use(name, sent)).text)[1]);
  const runs = [
    await runOf("up_refund", { amount: 1 }),
    await runOf("up_refund", { amount: 2 }),
    await runOf("up_refund", { amount: 3 }),
    await runOf("asking", { x: "1" }),
  ];
  const outcomes = async () => (await logged(4)).reverse().map(({ runId, outcome }) => [runId, outcome]);
  expect(await outcomes()).toEqual(runs.map(({ id }) => [id, "waiting"]));
  await approver.answer(runs[0], { decision: "approve" });
  await approver.answer(runs[1], { decision: "deny" });
  await team.call("runs.cancel", { id: runs[2].id });
  await approver.answer(runs[3], { decision: "approve" });
  await expect.poll(outcomes).toEqual(runs.map(({ id }, index) => [id, ["ok", "error", "error", "ok"][index]]));
});

test("a graph that is started is not called unused, and a nested address is bound, not fixed", async () => {
  const { team, context, logged } = await servingTeam();
  const graphId = await team.publish(graphOf([compose("a", "x")], { name: "look" }));
  const find = {
    name: "find",
    inputSchema: { type: "object", properties: { filter: textTool("", ["owner"]).inputSchema } },
  };
  await team.addUpstream((await startUpstream([find])).url, "crm");
  const listing = { ...context, name: "crm", tools: ["crm/find", "graph/look"] };
  await team.call("contexts.save", listing);
  await team.run(graphId, { context: "crm" });
  await until(async () => (await team.post("/mcp/crm", {})).status !== 404);
  const client = await connectMcp(team, "/mcp/crm", "legacy");
  for (let count = 0; count < 100; count++) await client.use("crm_find", { filter: { owner: team.actor.email } });
  await logged(100);
  expect((await team.call("contexts.suggestRules", listing)).suggestions).toMatchObject([
    { kind: "bind", parameter: "/filter/owner" },
  ]);
  const tried = await team.call("contexts.tryRules", { ...listing, tools: ["crm/find"], onlyListedTools: true });
  expect([tried.changed, tried.stoppedGraphs]).toEqual([[], ["graph/look"]]);
});
