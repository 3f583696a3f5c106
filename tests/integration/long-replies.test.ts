import { at, callStep, compose, graphOf, outputOf, scopeWith } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const range = (count) => Array.from({ length: count }, (_, index) => index);
const chainOf = (length) =>
  graphOf(range(length).map((n) => compose(`s${n}`, n === 0 ? at("text") : outputOf(`s${n - 1}`))));

test("a step that a reply has no room for says so, and runs.step gives it whole", async () => {
  const team = await cluster.team();
  const text = "x".repeat(2_000_000);
  const { id, steps, output } = await team.run(chainOf(12), { inputs: { text } });
  const isWhole = (step) => step.output[0].text === text;
  expect(steps.map(isWhole)).toEqual(steps.map(({ shortened }) => !shortened));
  expect([steps[0].shortened, steps[11].shortened, output.text === text]).toEqual([undefined, true, true]);
  expect(isWhole(await team.call("runs.step", { id, at: steps[11].at }))).toBe(true);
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
