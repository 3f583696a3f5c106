import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { REPOSITORY } from "@slotwork/core/test-support";
import { scratchFolder, stopProcess } from "../support/command.ts";

/** Longer than it takes the others to give a worker up for dead. */
const FREEZE_MS = 12_000;

/** Each fault comes once in a round, in an order drawn from the seed. */
export async function injectFaults({ cluster, postgres, provider, random, rounds, addWorker }) {
  const anyWorker = () => cluster.workers[Math.floor(random() * cluster.workers.length)];
  const faults = {
    async "kill a worker"() {
      await stopProcess(anyWorker());
      await addWorker();
    },
    async "freeze a worker"() {
      const worker = anyWorker();
      worker.kill("SIGSTOP");
      await sleep(FREEZE_MS);
      worker.kill("SIGCONT");
    },
    "restart PostgreSQL": () => postgres.restart(),
    async "fail the provider"() {
      provider.failing = 0.7;
      await sleep(3000);
      provider.failing = 0.02;
    },
  };
  for (let round = 0; round < rounds; round++) {
    for (const [name] of Object.keys(faults)
      .map((fault) => [fault, random()])
      .sort((one, other) => one[1] - other[1])) {
      await sleep(1500 + random() * 1000);
      console.error(`fault: ${name}`);
      await faults[name]();
    }
  }
}

/** A copy of the built worker whose writes ignore the lease's epoch, to show that the checks can fail. */
export function workerWithoutFencing() {
  const folder = scratchFolder();
  cpSync(path.join(REPOSITORY, "apps/worker/dist"), folder, { recursive: true });
  writeFileSync(path.join(folder, "package.json"), '{"type":"module"}');
  for (const file of readdirSync(folder).map((name) => path.join(folder, name)))
    writeFileSync(file, readFileSync(file, "utf8").replace(/AND (?:r\.)?epoch = (\$2|a\.epoch)/g, "AND $1::int > 0"));
  return path.join(folder, "main.js");
}
