import { at, callStep, compose, graphOf, outputOf, scopeWith } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const range = (count) => Array.from({ length: count }, (_, index) => index);
const chainOf = (length) =>
  graphOf(range(length).map((n) => compose(`s${n}`, n === 0 ? at("text") : outputOf(`s${n - 1}`))));

const text = "x".repeat(2_000_000);

test("runs.get and runs.progress give every value whole, unless asked not to", async () => {
  const team = await cluster.team();
  const { id, steps } = await team.run(chainOf(20), { inputs: { text } });
  const finished = (await team.call("runs.progress", { id })).events.filter(({ event }) => event.step);
  expect(steps.filter(({ output }) => output[0].text === text).length).toBe(20);
  expect(finished.filter(({ event }) => event.output?.[0].text === text).length).toBe(20);
});

test("past 64 MB no value is given in part: the steps have none, and runs.step gives each", async () => {
  const team = await cluster.team();
  const { id, steps, output } = await team.run(chainOf(40), { inputs: { text } });
  expect(steps.map((step) => [step.status, step.shortened, step.output])).toEqual(
    range(40).map(() => ["succeeded", true, undefined]),
  );
  const last = await team.call("runs.step", { id, at: steps[39].at });
  expect([output.text === text, last.output[0].text === text]).toEqual([true, true]);
  await expect(team.call("runs.progress", { id })).rejects.toThrow(/over 64 MB.*largestValue/);
});

test("a long trace comes by parts, with each event once", async () => {
  const team = await cluster.team();
  const { id } = await team.run(chainOf(600), { inputs: { text: "x".repeat(10_000) } });
  const parts = [];
  do {
    const afterSeq = parts.at(-1)?.events.at(-1).seq;
    parts.push(await team.call("runs.progress", { id, afterSeq, largestValue: 20_000 }));
  } while (parts.at(-1).hasMore);
  const stored = await cluster.db.prisma.runEvent.count({ where: { runId: id } });
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.flatMap(({ events }) => events.map(({ seq }) => seq))).toEqual(range(stored).map((n) => n + 1));
});

test("runs.step gives a step inside a subgraph, to its own team alone", async () => {
  const [team, other] = [await cluster.team(), await cluster.team()];
  const graphs = { inner: scopeWith([compose("a", "inside")]) };
  const { id, steps } = await team.run(graphOf([callStep("c", "#inner")], { graphs }));
  const innermost = (node) => (node.children[0] ? innermost(node.children[0]) : node);
  const wanted = { id, at: innermost(steps[0]).at };
  expect(await team.call("runs.step", wanted)).toMatchObject({ id: "a", output: [{ text: "inside" }] });
  await expect(other.call("runs.step", wanted)).rejects.toMatchObject({ status: 404 });
});

test.each([
  ["graphs", 205, (team) => team.importGraph(graphOf([compose("a", "x")]))],
  ["batches", 55, (team, graphId) => team.call("batches.start", { name: "rows", graphId, text: "text\nx" })],
])("%s.list reaches all of %i, at once or by pages", async (kind, count, create) => {
  const team = await cluster.team();
  const graphId = kind === "batches" && (await team.publish(chainOf(1)));
  const ids = async (page) => (await team.call(`${kind}.list`, page)).map(({ id }) => id);
  for (const _n of range(count - (await ids(undefined)).length)) await create(team, graphId);
  const all = await ids(undefined);
  expect([new Set(all).size, [...(await ids({ limit: 30 })), ...(await ids({ offset: 30 }))]]).toEqual([count, all]);
});

test("batches.rows cuts long texts only when asked to", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(chainOf(1));
  const { id } = await team.call("batches.start", { name: "rows", graphId, text: "text\nabcdefgh" });
  const rows = (longestText) => team.call("batches.rows", { id, longestText });
  await expect.poll(() => rows(undefined)).toMatchObject([{ cells: ["abcdefgh"], output: "abcdefgh" }]);
  expect(await rows(4)).toMatchObject([{ cells: ["abc…"], output: "abc…" }]);
});
