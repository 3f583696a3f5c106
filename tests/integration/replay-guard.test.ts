import { ENGINE_VERSION } from "@slotwork/core/run";
import { at, callStep, compose, graphOf, outputOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const sql = async (text, ...values) => (await cluster.db.pool.query(text, values)).rows;

/** A run that has sent one write, and waits for `city`. */
async function waitingRun() {
  const team = await cluster.team();
  const api = await team.addApi();
  const write = callStep("write", "api/request", { method: "POST", path: "/pay" });
  const run = await team.run(graphOf([write, compose("then", outputOf("write") + at("city"))]));
  return { team, api, run, answer: () => team.answer(run, { values: { city: "!" } }) };
}

const respell = ({ id }, from, to) =>
  sql('UPDATE "RunEvent" SET event = replace(event, $2, $3) WHERE "runId" = $1', id, from, to);

test.each([
  ["one letter of an address is changed", (run) => respell(run, "/x0", "/y0"), "Event 3 (call.sent at /s0/c0/y0)"],
  [
    "an event is gone",
    ({ id }) => sql('DELETE FROM "RunEvent" WHERE "runId" = $1 AND seq = 4', id),
    "Event 4 is missing.",
  ],
  [
    "its log has lost its end",
    ({ id }) => sql('DELETE FROM "RunEvent" WHERE "runId" = $1 AND seq > 1', id),
    "request.answered at /s1/q0",
  ],
])("when %s, the run stops, says why, and sends nothing", async (_what, damage, cause) => {
  const { api, run, answer } = await waitingRun();
  await damage(run);
  const { status, error } = await answer();
  expect([status, api.requests.length]).toEqual(["failed", 1]);
  expect(error.cause).toContain("do not fit this version of Slotwork");
  expect(error.cause).toContain(cause);
});

test("an event that cannot be read stops the run, and is named", async () => {
  const { team, run } = await waitingRun();
  await sql(`UPDATE "RunEvent" SET event = 'garbage' WHERE "runId" = $1 AND seq = 2`, run.id);
  await team.call("runs.answer", { requestId: run.requests[0].id, values: { city: "!" } });
  const { cause } = await until(async () => (await team.call("runs.get", { id: run.id, steps: false })).error);
  expect(cause).toContain("Event 2 cannot be read.");
});

test("a run that did not fit goes on, with its answer, once it fits again", async () => {
  const { team, api, run, answer } = await waitingRun();
  await respell(run, "/x0", "/y0");
  await answer();
  await respell(run, "/y0", "/x0");
  await team.call("runs.retry", { id: run.id });
  expect([(await team.settled(run.id)).output.text, api.requests.length]).toEqual(["ok!", 1]);
});

test("a run and a batch's row store the engine's version", async () => {
  const team = await cluster.team();
  const graphId = await team.publish(graphOf([compose("a", at("x"))]));
  // The column's default must not be what this test sees.
  await sql('ALTER TABLE "Run" ALTER "engineVersion" SET DEFAULT 0');
  await team.start(graphId);
  await team.call("batches.start", { name: "rows", graphId, text: "x\n1" });
  expect(await sql('SELECT "engineVersion" AS version FROM "Run" WHERE "graphId" = $1', graphId)).toEqual([
    { version: ENGINE_VERSION },
    { version: ENGINE_VERSION },
  ]);
});

/** A queued run that needs the next engine, once the worker has said that it cannot take it. */
async function newerRun() {
  const { team, run } = await waitingRun();
  await sql('UPDATE "Run" SET "engineVersion" = $2 WHERE id = $1', run.id, ENGINE_VERSION + 1);
  const leaseOf = () =>
    sql('SELECT epoch, (SELECT count(*) FROM "RunEvent" WHERE "runId" = $1) FROM "Run" WHERE id = $1', run.id);
  const before = await leaseOf();
  await team.call("runs.answer", { requestId: run.requests[0].id, values: { city: "!" } });
  await until(() => cluster.log.includes(`"runId":"${run.id}","msg":"This run needs engine ${ENGINE_VERSION + 1}`));
  return { team, id: run.id, before, after: await leaseOf() };
}

test("a worker leaves a run of a newer engine alone", async () => {
  const { team, id, before, after } = await newerRun();
  expect([(await team.call("runs.get", { id })).status, after]).toEqual(["queued", before]);
});

test("a run that was left alone stays in the queue, for a worker that can take it", async () => {
  const { team, id } = await newerRun();
  await sql('UPDATE "Run" SET "engineVersion" = $2 WHERE id = $1', id, ENGINE_VERSION);
  expect((await team.settled(id)).output.text).toBe("ok!");
});
