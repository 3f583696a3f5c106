import { setTimeout as sleep } from "node:timers/promises";
import { generate, graphOf } from "@slotwork/core/test-support";
import { SILENCE_MS } from "@slotwork/db/queue";
import { expect, test } from "vitest";
import { scratchFile, stopProcess, until } from "../support/command.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster({ workers: 0 });
const asking = graphOf([generate("g", "x")]);

test("a worker whose event loop is busy keeps its run", async () => {
  const spin = `process.on("SIGUSR2", () => { for (const end = Date.now() + ${SILENCE_MS * 2}; Date.now() < end; ) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100); });`;
  const busy = await cluster.addWorker({ env: { NODE_OPTIONS: `--require ${scratchFile("spin.cjs", spin)}` } });
  const team = await cluster.team();
  const replies = [];
  await team.addModel(() => new Promise((resolve) => replies.push(resolve)));
  const id = await team.start(asking);
  await until(() => replies[0]);
  const idle = await cluster.addWorker();
  busy.kill("SIGUSR2");
  await sleep(SILENCE_MS * 2);
  for (const reply of replies) reply("once");
  expect([(await team.settled(id)).output.text, replies.length]).toEqual(["once", 1]);
  await Promise.all([busy, idle].map((worker) => stopProcess(worker, "SIGTERM")));
});

test("a run that kills each worker fails with that cause, and the runs that shared its workers go on", async () => {
  await cluster.addWorker();
  const [culprit, bystander] = [await cluster.team(), await cluster.team()];
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const held = await bystander.addModel(() => released);
  const deadly = await culprit.addModel(() => void cluster.replaceWorker());
  const others = await Promise.all([1, 2, 3].map(() => bystander.start(asking)));
  await until(() => held.requests.length === others.length);

  const id = await culprit.start(asking);
  const { error } = await until(
    async () => {
      const run = await culprit.call("runs.get", { id });
      return run.status === "failed" ? run : deadly.requests.length > 6 ? { error: "It went on." } : sleep(200);
    },
    "its failure",
    200_000,
  );
  release("spared");
  expect([error.message, deadly.requests.length]).toEqual([expect.stringMatching(/4 workers in a row died/), 4]);
  for (const other of others) expect((await bystander.settled(other)).output.text).toBe("spared");
}, 300_000);

test("a worker is known to be alive before it takes its first run", async () => {
  const { id } = await cluster.addWorker();
  expect(await cluster.db.prisma.worker.count({ where: { id } })).toBe(1);
});
