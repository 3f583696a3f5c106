import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { mapValues } from "@slotwork/core/common";
import { at, compose, generate, outputOf } from "@slotwork/core/test-support";
import { Cluster } from "../tests/support/cluster.ts";
import { closeServers, lastText } from "../tests/support/servers.ts";
import { callerOf } from "./installation.ts";
import { interleaved, medians, range, residentMegabytes, timed } from "./measure.ts";

const MODEL_MS = 5000;
const AT_ONCE = 500;
/** Long enough for several rounds of a worker's frequent chores. */
const IDLE_MS = 30_000;

/** Many runs at once on one new worker, each started and awaited over HTTP, and each waiting for a slow model. */
export async function benchSlowModel(serverUrl) {
  const cluster = await new Cluster().start({ serverUrl });
  let peak = 0;
  const watch = setInterval(() => {
    peak = Math.max(peak, residentMegabytes(cluster.workers[0]));
  }, 200);
  try {
    const team = await cluster.team();
    await team.addModel((body) => sleep(MODEL_MS).then(() => lastText(body)));
    const graphId = await team.publish({ nodes: [generate("g", at("n"))] });
    const { call, settled } = callerOf(team);
    const run = async (n) =>
      assert.equal((await settled((await call("runs.start", { graphId, inputs: { n } })).id)).output.text, n);
    const ms = await timed(() => Promise.all(range(AT_ONCE).map(String).map(run)));
    return { slowModel: { timesTheModel: ms / MODEL_MS, peakMegabytes: peak } };
  } finally {
    clearInterval(watch);
    await Promise.all([cluster.stop(), closeServers()]);
  }
}

/** A team whose one real waiting run, of ten events, is copied until there are this many. */
async function teamWithWaitingRuns(cluster, count) {
  const team = await cluster.team();
  const { id } = await team.run({
    nodes: range(10).map((n) => compose(`s${n}`, (n ? outputOf(`s${n - 1}`) : "x") + (n === 9 ? at("answer") : ""))),
  });
  const sql = (text, ...values) => cluster.db.pool.query(text, [id, ...values]);
  await sql(
    `INSERT INTO "Run" (id, "teamId", "graphId", title, status, setup, "startedBy", epoch, "createdAt") SELECT gen_random_uuid(), "teamId", "graphId", title, status, setup, "startedBy", epoch, "createdAt" - n * interval '1 s' FROM "Run", generate_series(2, $2) n WHERE id = $1`,
    count,
  );
  await sql(
    `INSERT INTO "RunEvent" ("runId", seq, event) SELECT r.id, seq, event FROM "Run" r, "RunEvent" WHERE "runId" = $1 AND r.id <> $1`,
  );
  await sql(
    `INSERT INTO "Request" ("teamId", "runId", address, body, "createdAt") SELECT r."teamId", r.id, address, body, r."createdAt" FROM "Run" r, "Request" WHERE "runId" = $1 AND r.id <> $1`,
  );
  await cluster.db.pool.query("VACUUM ANALYZE");
  assert.equal(await cluster.db.prisma.runEvent.count(), count * 10);
  return { team, id };
}

/** What the busiest pages ask the web app for, and the worker's memory, on a small and on a large database. */
export async function benchLargeDatabase(serverUrl) {
  const clusters = { small: await new Cluster().start({ serverUrl }), large: await new Cluster().start({ serverUrl }) };
  try {
    const filled = {
      small: await teamWithWaitingRuns(clusters.small, 200),
      large: await teamWithWaitingRuns(clusters.large, 100_000),
    };
    const pages = {
      inboxMs: async ({ team }) =>
        assert.equal((await team.call("inbox.list")).requests.length + (await team.call("inbox.count")), 120),
      runsListMs: async ({ team }) => assert.equal((await team.call("runs.list")).runs.length, 50),
      runPageMs: async ({ team, id }) =>
        assert.equal(
          (await team.call("runs.progress", { id })).events.length,
          (await team.call("runs.origin", { id })).outline.length,
        ),
    };
    const results = {};
    for (const [page, load] of Object.entries(pages))
      results[page] = medians(
        await interleaved(
          mapValues(filled, (size) => () => timed(() => load(size))),
          100,
          30,
        ),
      );
    const megabytes = () => mapValues(clusters, ({ workers }) => residentMegabytes(workers[0]));
    // The copied runs are all new to the search. That is work, and not the cost of their waiting, so it is measured apart.
    while (await clusters.large.db.prisma.runChange.findFirst()) await sleep(1000);
    const indexerMegabytes = megabytes();
    await Promise.all(Object.values(clusters).map((cluster) => cluster.replaceWorker("SIGTERM")));
    await sleep(IDLE_MS);
    return { ...results, indexerMegabytes, idleWorkerMegabytes: megabytes() };
  } finally {
    await Promise.all(Object.values(clusters).map((cluster) => cluster.stop()));
  }
}
