import { at, callStep, compose, fixedTo, graphOf, rulesOf } from "@slotwork/core/test-support";
import { dayAfter } from "@slotwork/core/usage";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { connectMcp } from "../support/mcp.ts";
import { signedIn } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const idsOf = async (team, filter) => (await team.call("runs.list", filter)).runs.map(({ id }) => id);
const greet = graphOf([compose("a", `Dear ${at("name")}, farewell`)], { name: "greet" });

test("a search finds a run by its inputs, answers, output, error or id, as people type them", async () => {
  const team = await cluster.team();
  await team.addApi((_request, response) => response.writeHead(422).end("Ledger is locked"));
  const graphId = await team.publish(greet);
  const run = async (name) => (await team.run(graphId, { inputs: { name } })).id;
  const [plain, accented, odd] = [
    await run("Order INV-2041"),
    await run("ÅSE Öst 東京都"),
    await run('100% "sure"_\u0000\ud800'),
  ];
  const answered = (await team.answer(await team.run(graphId), { values: { name: "Latecomer" } })).id;
  const failed = await team.run(graphOf([callStep("c", "api/request", { method: "GET", path: "/" })]));
  const long = await team.run(graphOf([compose("a", `${at("text")}${at("order")}`)]), {
    inputs: { text: "word ".repeat(50_000), order: "Z-77123" },
  });
  await (await cluster.team()).run(greet, { inputs: { name: "Order INV-2041" } });
  for (const [search, expected] of [
    ["inv-2041", [plain]],
    [" 204  order ", [plain]],
    ['"2041 order"', []],
    ["a\u030Ase 東京", [accented]],
    ["0%", [odd]],
    ["%%", []],
    ["latecomer", [answered]],
    ["farewell", [answered, odd, accented, plain]],
    ["ledger is locked", [failed.id]],
    ["z-77123", [long.id]],
    [plain, [plain]],
  ])
    expect(await idsOf(team, { search }), search).toEqual(expected);
  const { runs, nextCursor } = await team.call("runs.list", { search: "farewell", limit: 3 });
  expect([runs[0].inputsText, await idsOf(team, { search: "farewell", cursor: nextCursor })]).toEqual([
    "name: Latecomer",
    [plain],
  ]);
  const [first, second] = [{}, { cursor: answered }].map((page) => ({ search: "farewell", limit: 1, ...page }));
  expect([await idsOf(team, first), await idsOf(team, second)]).toEqual([[answered], [odd]]);
  expect((await team.call("runs.list", { limit: 1 })).runs[0].inputsText).toMatch(/^order: Z-77123 · text: word/);
  expect((await team.call("runs.list", { status: "failed" })).runs[0].errorText).toContain("Ledger is locked");
});

test("an error that a retry has mended is no longer found", async () => {
  const team = await cluster.team();
  const api = await team.addApi((_request, response) =>
    api.requests.length === 1 ? response.writeHead(422).end("Locked") : response.end("Booked"),
  );
  const { id } = await team.run(graphOf([callStep("c", "api/request", { method: "POST", path: "/" })]));
  expect(await idsOf(team, { search: "locked" })).toEqual([id]);
  await team.call("runs.retry", { id });
  await team.settled(id);
  expect([await idsOf(team, { search: "locked" }), await idsOf(team, { search: "booked" })]).toEqual([[], [id]]);
});

test("runs are filtered by what started them, by person and by date", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(greet);
  const inputs = { name: "Kim" };
  const colleague = await signedIn(cluster.url, "sign-in", {
    email: (await cluster.member(team, "runner")).actor.email,
  });
  const byHand = await colleague.run(graphId, { inputs });
  await team.run(graphId, { inputs });
  await team.call("batches.start", { graphId, name: "rows.csv", text: "name\nKim" });
  await team.call("contexts.save", { name: "desk", tools: ["graph/greet"], layer: {} });
  await (await connectMcp(team, "/mcp/desk")).use("greet", inputs);
  const { url } = await team.call("webhooks.save", { name: "Hook", graphId });
  await team.post(new URL(url).pathname, inputs);
  const { id } = await team.call("schedules.save", {
    name: "Yearly",
    graphId,
    inputs,
    cron: "0 9 1 1 *",
    timeZone: "UTC",
  });
  await cluster.db.prisma.trigger.update({ where: { id }, data: { nextAt: new Date() } });
  await until(async () => (await idsOf(team, {})).length === 6);
  expect((await team.call("runs.list")).runs.map(({ source }) => source)).toEqual([
    "schedule",
    "webhook",
    "mcp",
    "batch",
    "api",
    "page",
  ]);
  expect([
    await idsOf(team, { source: "page" }),
    await idsOf(team, { startedBy: byHand.startedBy.toUpperCase() }),
  ]).toEqual([[byHand.id], [byHand.id]]);
  const day = byHand.createdAt.slice(0, 10);
  const during = (period) => idsOf(team, { source: "page", ...period });
  expect([
    await during({ from: day, to: day }),
    await during({ from: dayAfter(day) }),
    await during({ to: byHand.createdAt }),
  ]).toEqual([[byHand.id], [], []]);
});

test("a search tells nothing of a closed context, and a bound key nothing of a hidden value", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(greet);
  await team.call("contexts.save", {
    name: "closed",
    readers: ["admin"],
    tools: ["graph/greet"],
    layer: rulesOf("graph/greet", { name: fixedTo("Hidden") }),
  });
  const bound = await team.key({ context: "closed", role: "admin" });
  const { id } = await bound.run(graphId);
  expect([
    await idsOf(team, { search: "hidden" }),
    await idsOf(await cluster.member(team, "editor"), { search: "hidden" }),
  ]).toEqual([[id], []]);
  expect(JSON.stringify(await bound.call("runs.list"))).not.toContain("Hidden");
  await expect(idsOf(bound, { search: "hidden" })).rejects.toMatchObject({ status: 403 });
});
