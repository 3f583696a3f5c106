import { compose, generate, graphOf } from "@slotwork/core/test-support";
import { expect, test } from "vitest";
import { until } from "../support/command.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const JOBS = "graphile_worker._private_jobs";
const plain = graphOf([compose("a", "done")]);

/** Takes a lock, and cuts the connection of the first statement like `pattern` that waits for it. */
async function cutStatement(lock, pattern, provoke) {
  const { pool } = cluster.db;
  const client = await pool.connect();
  await client.query(`BEGIN; ${lock}`);
  await provoke();
  const blocked = "SELECT pid FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))";
  const cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = ANY($1) AND query ILIKE $2";
  // In two looks: a single one can pair a connection's previous query with its present wait.
  await until(async () => {
    const { rows } = await pool.query(blocked, [client.processID]);
    return (await pool.query(cut, [rows.map(({ pid }) => pid), pattern])).rowCount;
  });
  await client.query("COMMIT").finally(() => client.release());
}

/** Starts a run whose job is locked in a pool's name, though no worker has it. The worker is left frozen. */
async function startUnseen(team, poolId) {
  cluster.workers[0].kill("SIGSTOP");
  const id = await team.start(plain);
  await cluster.db.pool.query(`UPDATE ${JOBS} SET locked_by = $1, locked_at = now() WHERE payload->>'runId' = $2`, [
    poolId,
    id,
  ]);
  return id;
}

test("a worker goes on taking jobs after its connection broke while it completed one", async () => {
  const team = await cluster.team();
  let reply;
  await team.addModel(
    () =>
      new Promise((resolve) => {
        reply = resolve;
      }),
  );
  const id = await team.start(graphOf([generate("g", "x")]));
  await until(() => reply);
  await cutStatement(`SELECT FROM ${JOBS} FOR UPDATE`, "delete from%_private_jobs%", () => reply("answer"));
  expect([(await team.settled(id)).status, (await team.run(plain)).status]).toEqual(["succeeded", "succeeded"]);
});

test("jobs whose fetch got no reply are taken again", async () => {
  const team = await cluster.team();
  const id = await startUnseen(team, (await cluster.db.prisma.worker.findFirst()).poolId);
  await cutStatement(`LOCK TABLE ${JOBS}`, "%skip locked%", () => cluster.workers[0].kill("SIGCONT"));
  expect((await team.settled(id)).status).toBe("succeeded");
});

test("jobs that a worker took before its first heartbeat, and died with, are taken again", async () => {
  const team = await cluster.team();
  const id = await startUnseen(team, "pool-unknown");
  cluster.workers[0].kill("SIGCONT");
  expect((await team.settled(id)).status).toBe("succeeded");
});
