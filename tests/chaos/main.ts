// Drives mixed runs on three workers while things break, and then checks that nothing was lost, repeated or leaked.
// Then it checks that no heavy input of one team fails the plain runs of another.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { startThrowawayPostgres } from "@slotwork/db/setup";
import { createConnection } from "@slotwork/server/connections";
import { importGraph } from "@slotwork/server/graphs";
import { answerRequest, retryRun, startRun } from "@slotwork/server/runs";
import { HEAVY_INPUTS } from "../neighbours/heavy-inputs.ts";
import { plainTeam } from "../neighbours/plain-runs.ts";
import { Cluster } from "../support/cluster.ts";
import { seededRandom } from "../support/random.ts";
import { chatChunk, closeServers, sendEvents, sendJson, startModel, startServer } from "../support/servers.ts";
import { findFaults } from "./checks.ts";
import { injectFaults, persistently, tolerated, workerWithoutFencing } from "./faults.ts";
import { findMiscounts } from "./usage.ts";
import { answerTo, KINDS, replyTo } from "./workload.ts";

const { values: options } = parseArgs({
  options: {
    short: { type: "boolean" },
    seed: { type: "string", default: "1" },
    "without-fencing": { type: "boolean" },
  },
});
const [RUNS, ROUNDS] = options.short ? [240, 1] : [2000, 4];
const ROUND_MS = 26_000;
const PATIENCE_MS = 180_000;

const randomFrom = (name) => seededRandom(`${options.seed} ${name}`);

async function startMocks(team, db) {
  const random = randomFrom("mocks");
  const provider = { failing: 0.02, replies: [] };
  const api = await startServer(({ url }, response) =>
    sleep(random() * 200).then(() => response.writeHead(url.endsWith("/refused") ? 422 : 200).end("written")),
  );
  const model = await startModel(async (body, response) => {
    await sleep(100 + random() * 700);
    if (random() >= provider.failing) {
      if (!response.destroyed) provider.replies.push(JSON.stringify(body.messages));
      return replyTo(body);
    }
    const way = random();
    if (way < 0.3) sendEvents(response, [chatChunk({ content: "cut" })]).end();
    else sendJson(response, { error: { message: "Broken" } }, way < 0.5 ? 400 : 503, { "retry-after": "0" });
  });
  await createConnection(db, team.actor, {
    name: "model",
    kind: "openai-compatible",
    url: model.url,
    defaultModel: "m",
  });
  await createConnection(db, team.actor, { name: "api", kind: "http", url: api.url });
  return { api, model, provider };
}

/** Answers what is open and retries what failed, as the team's people would. */
async function attend({ cluster: { db }, actor, jobs, api, acceptedAnswers, counts }, faultsAreOver) {
  for (const { id, runId, body } of await db.prisma.request.findMany({ where: { status: "open" } })) {
    const { kind, fields, effective } = JSON.parse(body);
    const job = jobs.find((candidate) => candidate.id === runId);
    // An unknown outcome is looked up at the other end, once no frozen worker can still be about to send it.
    if (!job || (kind === "outcome" && !faultsAreOver)) continue;
    const decision =
      kind === "approval" ? "approve" : api.requests.some(({ url }) => url === effective?.path) ? "skip" : "retry";
    await answerRequest(
      db,
      actor,
      id,
      kind === "parameters"
        ? { values: Object.fromEntries(fields.map(({ name }) => [name, answerTo(job.name, name)])) }
        : { decision },
    );
    acceptedAnswers.push(id);
    counts[kind]++;
  }
  for (const { id } of await db.prisma.run.findMany({ where: { status: "failed" }, select: { id: true } })) {
    await retryRun(db, actor, id);
    counts.retries++;
  }
}

async function startJobs({ cluster: { db }, actor, jobs }) {
  const graphIds = [];
  for (const { graph } of KINDS) graphIds.push((await importGraph(db, actor, graph)).id);
  const random = randomFrom("jobs");
  const began = Date.now();
  for (let index = 0; index < RUNS; index++) {
    await sleep(Math.max(0, began + (index * ROUNDS * ROUND_MS) / RUNS - Date.now()));
    const [name, kind] = [`j${index}`, Math.floor(random() * KINDS.length)];
    const { id } = await persistently(() =>
      startRun(db, actor, {
        graphId: graphIds[kind],
        inputs: { job: name },
        idempotencyKey: name,
        onMissing: "ask",
        tokenBudget: 1e6,
      }),
    );
    jobs.push({ id, name, kind: KINDS[kind] });
  }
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
  const crashes = [];
  const addWorker = async () => {
    const worker = await cluster.addWorker(unfenced || {});
    let lastWords = "";
    worker.stderr.on("data", (data) => {
      lastWords = (lastWords + data).slice(-3000);
    });
    worker.on("close", (code) => code !== null && crashes.push(`${worker.id} exited with ${code}: ${lastWords}`));
  };
  await Promise.all([addWorker(), addWorker(), addWorker()]);
  const team = await cluster.team();
  const world = {
    cluster,
    actor: team.actor,
    jobs: [],
    acceptedAnswers: [],
    counts: { parameters: 0, approval: 0, outcome: 0, retries: 0 },
    ...(await startMocks(team, cluster.db)),
  };

  let deadline = Infinity;
  const storm = Promise.all([
    startJobs(world),
    injectFaults({
      cluster,
      postgres,
      provider: world.provider,
      random: randomFrom("faults"),
      rounds: ROUNDS,
      addWorker,
    }),
  ]).then(async () => {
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

  const { counts, api, model } = world;
  console.log(
    `Seed ${options.seed}: ${RUNS} runs, ${ROUNDS * 4} faults, ${model.requests.length} model calls, ${api.requests.length} writes, ${counts.parameters} questions, ${counts.approval} approvals, ${counts.outcome} unknown outcomes, ${counts.retries} retries.`,
  );
  const found = {
    ...(await findFaults(world)),
    ...(await findMiscounts(world)),
    ...(options["without-fencing"] ? {} : await besideHeavyInputs(cluster)),
    "workers that stopped by themselves": crashes,
    "internal errors": cluster.log.split("\n").filter((line) => line.includes('"level":50')),
  };
  for (const [what, cases] of Object.entries(found))
    console.log(
      `${String(cases.length).padStart(5)}  ${what}${cases.length > 0 ? `: ${cases.slice(0, 3).join(", ")}` : ""}`,
    );
  process.exitCode = Object.values(found).some((cases) => cases.length > 0) ? 1 : 0;
} finally {
  await Promise.all([cluster.stop(), closeServers()]);
  await postgres.stop();
}
