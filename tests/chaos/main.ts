// Drives mixed runs on three workers while things break, and then checks that nothing was lost, repeated or leaked.
// Then it checks that no heavy input of one team fails the plain runs of another.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { truncate } from "@slotwork/core/common";
import { startThrowawayPostgres } from "@slotwork/db/setup";
import { HEAVY_INPUTS } from "../neighbours/heavy-inputs.ts";
import { plainTeam } from "../neighbours/plain-runs.ts";
import { Cluster } from "../support/cluster.ts";
import { seededRandom } from "../support/random.ts";
import { closeServers } from "../support/servers.ts";
import { findFaults } from "./checks.ts";
import { injectFaults, tolerated, workerWithoutFencing } from "./faults.ts";
import { startMocks } from "./mocks.ts";
import { attend, startJobs } from "./people.ts";
import { findMiscounts } from "./usage.ts";

const { values: options } = parseArgs({
  options: {
    short: { type: "boolean" },
    runs: { type: "string" },
    seed: { type: "string", default: "1" },
    "without-fencing": { type: "boolean" },
  },
});
const RUNS = Number(options.runs ?? (options.short ? 240 : 2000));
const ROUNDS = options.short ? 1 : 4;
const ROUND_MS = 26_000;
const CALM_MS = 150_000;
const PATIENCE_MS = 180_000;
const FAULTS_A_ROUND = 4;
const MOST_ERRORS_SHOWN = 50;

const randomFrom = (name) => seededRandom(`${options.seed} ${name}`);

/** In a long run, further rounds come after a calm, or the workers would do little but start. */
async function hasRunsLeftAfterCalm({ jobs }) {
  for (const end = Date.now() + CALM_MS; jobs.size < RUNS && Date.now() < end; ) await sleep(1000);
  return jobs.size < RUNS;
}

/** A second team makes plain runs while each heavy input has its turn. */
async function besideHeavyInputs(cluster) {
  await cluster.launch("web", cluster.webs, { port: Number(new URL(cluster.url).port) });
  const plain = await plainTeam(cluster);
  const [failed, wrong] = [[], []];
  let count = 0;
  for (const [name, input] of Object.entries(HEAVY_INPUTS)) {
    console.error(`heavy input: ${name}`);
    const team = await cluster.team();
    const { times, failures } = await plain.beside(() =>
      input(team, cluster).catch(({ message }) => wrong.push(`${name}: ${message}`)),
    );
    count += times.length;
    failed.push(...failures.map((failure) => `${name}: ${failure}`));
  }
  console.log(`Then ${count} plain runs beside ${Object.keys(HEAVY_INPUTS).length} heavy inputs of other teams.`);
  return { "plain runs that failed beside a heavy input": failed, "heavy inputs that did not end as stated": wrong };
}

const postgres = await startThrowawayPostgres();
const cluster = new Cluster();
try {
  await cluster.start({ serverUrl: postgres.url, webs: 0, workers: 0 });
  const unfenced = options["without-fencing"] && { args: [workerWithoutFencing()], env: { SLOTWORK_WORKER_PORT: "0" } };
  const [crashes, errors] = [[], []];
  const addWorker = async () => {
    const worker = await cluster.addWorker(unfenced || {});
    let lastWords = "";
    worker.stderr.on("data", (data) => {
      lastWords = (lastWords + data).slice(-3000);
    });
    worker.stdout.on("data", (data) => errors.push(...(String(data).match(/^.*"level":50.*$/gm) ?? [])));
    worker.on("close", (code) => code !== null && crashes.push(`${worker.id} exited with ${code}: ${lastWords}`));
  };
  await Promise.all([addWorker(), addWorker(), addWorker()]);
  const team = await cluster.team();
  const world = {
    cluster,
    actor: team.actor,
    jobs: new Map(),
    acceptedAnswers: new Set(),
    counts: { parameters: 0, approval: 0, outcome: 0, retries: 0 },
    ...(await startMocks(team, cluster.db, randomFrom("mocks"))),
  };

  let deadline = Infinity;
  let faults = 0;
  const storm = Promise.all([
    startJobs(world, { count: RUNS, spreadMs: ROUNDS * ROUND_MS, random: randomFrom("jobs") }),
    injectFaults({
      cluster,
      postgres,
      provider: world.provider,
      random: randomFrom("faults"),
      goesOn: async (round) => round < ROUNDS || (await hasRunsLeftAfterCalm(world)),
      addWorker,
    }),
  ]).then(async ([, count]) => {
    faults = count;
    world.provider.failing = 0;
    await sleep(2000);
    deadline = Date.now() + PATIENCE_MS;
  });
  const isDone = async () =>
    deadline < Infinity &&
    (Date.now() > deadline || (await cluster.db.prisma.run.count({ where: { status: { not: "succeeded" } } })) === 0);
  while (!(await isDone()))
    await Promise.all([
      attend(world, deadline < Infinity).catch(tolerated),
      Promise.race([storm.then(() => sleep(100)), sleep(100)]),
    ]);

  const { counts, api, provider } = world;
  const modelCalls = [...provider.jobs.values()].reduce((sum, { asked }) => sum + asked, 0);
  console.log(
    `Seed ${options.seed}: ${RUNS} runs, ${faults} faults, ${modelCalls} model calls, ${api.written.size} writes, ${counts.parameters} questions, ${counts.approval} approvals, ${counts.outcome} unknown outcomes, ${counts.retries} retries.`,
  );
  const found = {
    ...(await findFaults(world)),
    ...(await findMiscounts(world)),
    ...(options["without-fencing"] ? {} : await besideHeavyInputs(cluster)),
    "workers that stopped by themselves": crashes,
  };
  const logged = [...new Set([...errors, ...cluster.log.split("\n").filter((line) => line.includes('"level":50'))])];
  // With enough faults, the same run is with each worker that is hit. It is then stopped on purpose, and retried here.
  const isOurDoing = (line) => faults > FAULTS_A_ROUND && line.includes("workers in a row died or froze");
  console.log(`${logged.filter(isOurDoing).length} runs were stopped because each worker that had them was hit.`);
  found["internal errors"] = logged.filter((line) => !isOurDoing(line));
  for (const line of found["internal errors"].slice(0, MOST_ERRORS_SHOWN)) console.error(line);
  for (const [what, cases] of Object.entries(found))
    console.log(
      `${String(cases.length).padStart(5)}  ${what}${cases.length > 0 ? `: ${truncate(cases.slice(0, 3).join(", "), 300)}` : ""}`,
    );
  process.exitCode = Object.values(found).some((cases) => cases.length > 0) ? 1 : 0;
} finally {
  await Promise.all([cluster.stop(), closeServers()]);
  await postgres.stop();
}
