import { at, compose, generate, graphOf, outputOf } from "@slotwork/core/test-support";
import { dayAfter, dayOf } from "@slotwork/core/usage";
import { deleteOldData } from "@slotwork/server/retention";
import { addUpUsage } from "@slotwork/server/usage";
import { expect, test } from "vitest";
import { slotwork, until } from "../support/command.ts";
import { A_DOLLAR_A_REPLY, chatChunk, lastText, sendEvents, sendJson } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const PERIOD = { from: dayAfter(dayOf(Date.now()), -1), to: dayAfter(dayOf(Date.now())) };
const twoCalls = (name, second = {}) =>
  graphOf([generate("a", `One ${at("x")}`), generate("b", `Two ${outputOf("a")}`, second)], { name, title: name });
const inputs = { x: "1" };

async function figures(team, by, rest = {}) {
  const { rows } = await team.call("usage.report", { ...PERIOD, by, ...rest });
  return Object.fromEntries(
    rows.map(({ key, runs, failures, inputTokens, outputTokens, cost }) => [
      key,
      [runs, failures, inputTokens, outputTokens, cost],
    ]),
  );
}

test("failed and cancelled runs count, by graph, context, model and person, and the totals outlive retention", async () => {
  const team = await cluster.team();
  const other = await cluster.member(team, "editor");
  let isBroken = true;
  const model = await team.addModel(
    (body, response) => {
      if (body.model === "bad" && isBroken) sendJson(response, { error: { message: "No" } }, 400);
      else if (body.model !== "slow") return lastText(body);
    },
    { prices: { ...A_DOLLAR_A_REPLY.prices, bad: { input: 0, output: 0 } } },
  );
  await team.call("contexts.save", { name: "desk", layer: {} });
  await team.run(twoCalls("good"), { inputs, context: "desk" });
  const failed = await other.run(twoCalls("bad", { model: "bad" }), { inputs });
  const id = await team.start(twoCalls("slow", { model: "slow" }), { inputs });
  await until(() => model.requests.some(({ body }) => body.model === "slow"));
  await team.call("runs.cancel", { id });
  expect((await team.call("runs.list")).runs.map(({ status, tokens, cost }) => [status, tokens, cost])).toEqual([
    ["cancelled", 10, 1],
    ["failed", 10, 1],
    ["succeeded", 20, 2],
  ]);
  expect(await figures(team, "graph")).toEqual({ good: [1, 0, 14, 6, 2], bad: [1, 1, 7, 3, 1], slow: [1, 0, 7, 3, 1] });
  expect(await figures(team, "context")).toEqual({ desk: [1, 0, 14, 6, 2], "": [2, 1, 14, 6, 2] });
  expect(await figures(team, "model")).toEqual({ "mock/m": [3, 0, 28, 12, 4], "mock/bad": [1, 1, 0, 0, 0] });
  expect(await figures(team, "person", { only: { by: "graph", key: "bad" } })).toEqual({
    [other.actor.email]: [1, 1, 7, 3, 1],
  });

  isBroken = false;
  await team.call("runs.retry", { id: failed.id });
  await team.settled(failed.id);
  const before = await team.call("usage.report", { ...PERIOD, by: "model" });
  expect(before.total).toMatchObject({ runs: 3, failures: 0, calls: 6, inputTokens: 35, cost: 4 });
  await Promise.all([addUpUsage(cluster.db), addUpUsage(cluster.db)]);
  await deleteOldData(cluster.db, new Date(Date.now() + 60_000));
  expect([(await team.call("runs.list")).runs, await team.call("usage.report", { ...PERIOD, by: "model" })]).toEqual([
    [],
    before,
  ]);
  expect((await (await cluster.team()).call("usage.report", PERIOD)).total).toMatchObject({ runs: 0, cost: 0 });
});

test("an unknown price is unknown and never 0, and a call keeps the price of its time", async () => {
  const team = await cluster.team();
  const model = await team.addModel((body, response) => {
    if (!lastText(body).includes("uncounted")) return "Hi";
    sendEvents(response, [{ ...chatChunk({ content: "Hi" }, "stop"), usage: undefined }]).end();
  });
  const graphId = await team.importGraph(graphOf([generate("a", at("x"))], { name: "one" }));
  const [{ id }] = await team.call("connections.list");
  const runAt = async (input, x = "1") => {
    const settings = { name: "mock", kind: "openai-compatible", url: model.url, defaultModel: "m" };
    await team.call("connections.update", {
      id,
      settings: { ...settings, prices: input && { m: { input, output: 0 } } },
    });
    return team.run(graphId, { inputs: { x } });
  };
  await runAt(undefined);
  await runAt(1_000_000);
  await runAt(500_000);
  await runAt(undefined);
  await runAt(undefined, "uncounted");
  expect((await team.call("runs.list")).runs.map(({ cost }) => cost).reverse()).toEqual([null, 7, 3.5, 3.5, null]);
  expect(await team.csv(`/api/usage/export?by=graph&from=${PERIOD.from}`)).toMatchObject([
    { graph: "one", runs: "5", cost: "unknown", knownCost: "14", unpricedCalls: "2" },
  ]);
  const env = { SLOTWORK_URL: cluster.url, SLOTWORK_API_KEY: team.apiKey };
  const printed = await slotwork(["usage", "--by", "model", "--from", PERIOD.from], {
    env,
  });
  expect([printed.code, printed.stdout]).toEqual([0, expect.stringContaining("mock/m,5,0,5,28,0,12,0,unknown,14,2")]);
  const refused = await slotwork(["usage", "--from", "3/4/2026"], { env });
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("Give a date such as")]);
});

test("the library prices the models that it knows, but not on a server that it does not", async () => {
  const team = await cluster.team();
  const listed = async (kind, model, url) =>
    (await team.call("connections.listedPrices", { kind, url, models: [model] }))[0].price;
  const price = await listed("anthropic", "claude-sonnet-4-5");
  expect(price.output).toBeGreaterThan(price.input);
  expect([
    await listed("openai", "no-such-model"),
    await listed("openai-compatible", "gpt-4o", "http://127.0.0.1:1/v1"),
  ]).toEqual([null, null]);
  const usage = {
    input_tokens: 100,
    cache_read_input_tokens: 1000,
    cache_creation_input_tokens: 200,
    output_tokens: 0,
  };
  await team.addProvider(
    "anthropic",
    (_request, response) =>
      sendEvents(response, [
        { type: "message_start", message: { id: "m", usage } },
        { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
        { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "Hi" } },
        { type: "content_block_stop", index: 0 },
        { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 50 } },
        { type: "message_stop" },
      ]).end(),
    { defaultModel: "claude-sonnet-4-5" },
  );
  const { cost, tokens } = await team.run(graphOf([generate("a", "Go")]));
  expect([tokens, cost]).toEqual([
    1350,
    expect.closeTo((100 * price.input + 1000 * price.cached + 200 * price.cacheWritten + 50 * price.output) / 1e6, 9),
  ]);
});

test("a report has days in UTC, refuses a wrong period, and leaves out a closed context", async () => {
  const team = await cluster.team();
  const viewer = await cluster.member(team, "viewer");
  await team.call("contexts.save", { name: "closed", readers: ["admin"], layer: {} });
  const { createdAt } = await team.run(graphOf([compose("a", "Hi")]), { context: "closed" });
  const day = createdAt.slice(0, 10);
  const days = async (client, period) => Object.keys(await figures(client, "day", period));
  expect(await days(team, { from: day, to: day })).toEqual([day]);
  expect(await days(team, { from: `${day}T23:00:00Z`, to: `${dayAfter(day)}T08:00:00+09:00` })).toEqual([day]);
  expect(await days(team, { from: dayAfter(day, -5), to: `${day}T00:00:00Z` })).toEqual([]);
  expect(await days(viewer, {})).toEqual([]);
  await expect(days(team, { from: dayAfter(day, 5) })).rejects.toThrow("The period ends before it begins.");
  await expect(days(team, { from: "2001-01-01" })).rejects.toThrow("at most 1,100 days");
});

test("a batch has its cost so far, and an estimate for the rest", async () => {
  const team = await cluster.team();
  await team.addModel(undefined, A_DOLLAR_A_REPLY);
  const graphId = await team.publish(twoCalls("rows"));
  const { id } = await team.call("batches.start", { graphId, name: "rows.csv", text: "x,note\n1,a\n2,b\n,c\n,d\n,e" });
  await until(async () => {
    const { counts } = await team.call("batches.get", { id });
    return counts.succeeded === 2 && counts.waiting === 3;
  });
  expect(await team.call("batches.get", { id })).toMatchObject({ cost: 4, estimatedRest: 6 });
});
