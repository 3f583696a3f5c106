import { at, callStep, compose, fixedTo, graphOf, rulesOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const DOCUMENT = graphOf([compose("a", `${at("city")} ${at("count")}`)], { parameters: { count: { type: "number" } } });

async function teamWithBatch(text, rest = {}) {
  const team = await cluster.team();
  const input = { name: "Cities", graphId: await team.publish(DOCUMENT), text, ...rest };
  const { id } = await team.call("batches.start", input);
  const ended = () =>
    until(async () => (await team.call("batches.rows", { id })).find(({ status }) => status === "succeeded"));
  return { team, input, id, ended };
}

test("a start that is sent twice with one key makes one batch", async () => {
  const { team, input, id } = await teamWithBatch("city,count\nOslo,1", { idempotencyKey: "once" });
  expect(await Promise.all([1, 2].map(() => team.call("batches.start", input)))).toEqual([{ id }, { id }]);
  expect((await team.call("runs.list")).runs).toHaveLength(1);
});

test("a row's question says which row asks, and its answer fills the row's cell", async () => {
  const { team, id, ended } = await teamWithBatch("City,Count\nOslo,");
  const request = await until(async () => (await team.call("inbox.list", {})).requests[0]);
  expect(request.batchRow).toEqual({ batchId: id, batch: "Cities", line: 2, excerpt: "Oslo" });
  await team.call("runs.answer", { requestId: request.id, values: { count: 7 } });
  expect((await ended()).cells).toEqual(["Oslo", "7"]);
  expect(await (await team.request(`/api/batches/${id}/results`)).text()).toContain("Oslo,7,");
});

test("an invalid row is corrected in place, once", async () => {
  const { team, id, ended } = await teamWithBatch("city,count\nOslo,many\nRome,");
  const correct = (count) => team.call("batches.correctRow", { id, line: 2, inputs: { city: "Oslo", count } });
  await expect(correct("still many")).rejects.toMatchObject({ status: 400 });
  const results = await Promise.allSettled([correct(3), correct(3)]);
  expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual(["This row has a run already."]);
  expect(await ended()).toMatchObject({ line: 2, cells: ["Oslo", "3"], output: "Oslo 3", error: "" });
  const { runId } = results.find(({ value }) => value).value;
  expect(await cluster.db.prisma.run.findUnique({ where: { id: runId } })).toMatchObject({ source: "batch" });
});

test("a row is not corrected without a cell that can no longer be set", async () => {
  const { team, id } = await teamWithBatch("city,count\nOslo,many");
  await team.call("contexts.saveTeamLayer", { layer: rulesOf("graph/*", { city: fixedTo("Rome") }) });
  for (const procedure of ["batches.correctRow", "batches.rowInputs"])
    await expect(team.call(procedure, { id, line: 2, inputs: { count: 1 } })).rejects.toThrow(
      '"city" cannot be set any more',
    );
});

test("an invalid row's numbers are kept as its columns settled them, also in a row that is itself in doubt", async () => {
  const { team, id } = await teamWithBatch("city;count\nOslo;12,5\nRome;25.000;extra");
  expect(
    (await team.call("batches.rows", { id })).map(({ readValues }) => readValues && { count: readValues.count }),
  ).toEqual([undefined, { count: 25000 }]);
});

test("an invalid row keeps an empty text, and is not corrected into another context than its batch's", async () => {
  const { team, id } = await teamWithBatch('{"city": "", "count": "oops"}');
  expect((await team.call("batches.rows", { id }))[0].readValues).toEqual({ city: "" });
  await team.call("contexts.save", { name: "desk", layer: {} });
  await team.call("contexts.setDefault", { name: "desk" });
  await expect(team.call("batches.correctRow", { id, line: 1, inputs: { city: "", count: 1 } })).rejects.toThrow(
    /no context.*"desk"/,
  );
});

test("a cancelled batch says which rows had sent a write, and the call log has those writes", async () => {
  const team = await cluster.team();
  const api = await team.addApi(() => {});
  const graphId = await team.publish(graphOf([callStep("c", "api/request", { method: "POST", path: `/${at("x")}` })]));
  const { id } = await team.call("batches.start", { graphId, name: "rows.csv", text: "x\n1\n2\n3", concurrency: 2 });
  await until(() => api.requests.length === 2);
  await team.call("batches.cancel", { id });
  const unknown = async () =>
    (await team.call("calls.list", { outcome: "unknown" })).calls.map(({ effective }) => effective.path);
  await until(async () => (await unknown()).length === 2);
  expect((await unknown()).sort()).toEqual(["/1", "/2"]);
  const sent = expect.stringContaining("it sent a write");
  expect((await team.csv(`/api/batches/${id}/results`)).map(({ error }) => error)).toEqual([sent, sent, ""]);
});
