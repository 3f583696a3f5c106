import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { at, callStep, compose, generate, graphOf, outputOf } from "@slotwork/core/test-support";
import { startThrowawayPostgres } from "@slotwork/db/setup";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { stopProcess, until } from "../support/command.ts";
import { useCluster } from "../support/use-cluster.ts";

let postgres;
afterAll(() => postgres.stop());
const cluster = useCluster(async () => {
  postgres = await startThrowawayPostgres();
  return { serverUrl: postgres.url, env: { SLOTWORK_CONCURRENCY: "5" } };
});

/** A model whose replies wait until the test lets them go. */
async function heldModel(team) {
  const replies = [];
  await team.addModel(() => new Promise((resolve) => replies.push(resolve)));
  return replies;
}
const asking = graphOf([generate("g", "x"), compose("c", outputOf("g"))]);

test("after a worker is killed, a model call is repeated and a write is left to a person", async () => {
  const team = await cluster.team();
  const api = await team.addApi((_request, response) => api.requests.length > 1 && response.end("sent"));
  const replies = await heldModel(team);
  const [write, read] = [
    await team.start(graphOf([callStep("c", "api/request", { method: "POST", path: "/pay" })])),
    await team.start(asking),
  ];
  await until(() => api.requests.length === 1 && replies.length === 1);
  await cluster.replaceWorker();
  const run = await team.settled(write);
  expect([run.requests[0].kind, api.requests.length]).toEqual(["outcome", 1]);
  (await until(() => replies[1]))("again");
  expect((await team.settled(read)).output.text).toBe("again");
  expect((await team.answer(run, { decision: "retry" })).output.text).toBe("sent");
});

test("a stalled worker that wakes cannot write", async () => {
  const team = await cluster.team();
  const replies = await heldModel(team);
  const id = await team.start(graphOf([generate("g", "x"), compose("c", outputOf("g") + at("more"))]));
  await until(() => replies[0]);
  const [stalled] = cluster.workers;
  stalled.kill("SIGSTOP");
  await cluster.addWorker();
  await until(() => replies[1]);
  replies[0]("stale");
  stalled.kill("SIGCONT");
  await stopProcess(stalled, "SIGTERM");
  replies[1]("fresh");
  expect((await team.answer(await team.settled(id), { values: { more: "!" } })).output.text).toBe("fresh!");
});

test("SIGTERM lets a call in flight finish, and it is not repeated", async () => {
  const team = await cluster.team();
  const replies = await heldModel(team);
  const id = await team.start(asking);
  await until(() => replies[0]);
  const [worker] = cluster.workers;
  cluster.log = "";
  const replaced = cluster.replaceWorker("SIGTERM");
  await until(() => cluster.log.includes("draining"));
  replies[0]("once");
  await replaced;
  expect([(await team.settled(id)).output.text, replies.length, worker.exitCode]).toEqual(["once", 1, 0]);
});

test("a restart of the database is survived", async () => {
  const team = await cluster.team();
  const replies = await heldModel(team);
  const id = await team.start(asking);
  await until(() => replies[0]);
  const restarted = postgres.restart();
  replies[0]("kept");
  await restarted;
  await until(async () => (await team.request("/api/health")).ok);
  expect([(await team.settled(id)).output.text, (await team.run(graphOf([compose("a", "new")]))).output.text]).toEqual([
    "kept",
    "new",
  ]);
});

test("a worker stops though nothing reads its log any more", async () => {
  const worker = await cluster.addWorker();
  onTestFinished(() => stopProcess(worker));
  // Once idle it drains at once, and reaches its exit with its last lines unwritten.
  await sleep(2000);
  await once(worker.stdout.destroy(), "close");
  worker.kill("SIGTERM");
  await expect.poll(() => worker.exitCode).toBe(0);
});

test("one team's flood does not hold up another's run", async () => {
  const [flooder, other] = [await cluster.team(), await cluster.team()];
  await heldModel(flooder);
  const graphId = await flooder.importGraph(asking);
  for (let count = 0; count < 60; count++) await flooder.start(graphId);
  expect((await other.run(graphOf([compose("a", "served")]))).output.text).toBe("served");
});
