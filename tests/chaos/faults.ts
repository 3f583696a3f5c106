import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { REPOSITORY } from "@slotwork/core/test-support";
import { isTransient } from "@slotwork/db/client";
import { scratchFolder, stopProcess, until } from "../support/command.ts";

export const tolerated = (error) => {
  if (!isTransient(error) && error.code !== "conflict") throw error;
};

/** Tries until the work gives something. */
export const persistently = (work, pauseMs = 0) =>
  until(async () => (await work().catch(tolerated)) || sleep(pauseMs), String(work), 600_000);

/** Longer than it takes the others to give a worker up for dead. */
const FREEZE_MS = 12_000;

/** A fault in an idle worker would prove little. */
async function busiestWorker({ db, workers }) {
  const { rows } = await persistently(() =>
    db.pool.query('SELECT holder FROM "Run" WHERE holder = ANY($1) GROUP BY holder ORDER BY count(*) DESC LIMIT 1', [
      workers.map(({ id }) => id),
    ]),
  );
  return workers.find(({ id }) => id === rows[0]?.holder) ?? workers[0];
}

/** Each fault comes once in a round, in an order drawn from the seed. Gives their count. */
export async function injectFaults({ cluster, postgres, provider, random, goesOn, addWorker }) {
  const faults = {
    async "kill a worker"() {
      await stopProcess(await busiestWorker(cluster));
      await addWorker();
    },
    async "freeze a worker"() {
      const worker = await busiestWorker(cluster);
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
  let count = 0;
  for (let round = 0; await goesOn(round); round++) {
    for (const [name] of Object.keys(faults)
      .map((fault) => [fault, random()])
      .sort((one, other) => one[1] - other[1])) {
      await sleep(1500 + random() * 1000);
      console.error(`fault: ${name}`);
      await faults[name]();
      count++;
    }
  }
  return count;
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
