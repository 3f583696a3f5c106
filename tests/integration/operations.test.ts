import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { tryParseJson } from "@slotwork/core/common";
import { at, compose, generate, graphOf } from "@slotwork/core/test-support";
import { deleteOldData } from "@slotwork/server/retention";
import { loadGraphVersion } from "@slotwork/server/snapshots";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { PASSWORD } from "../support/cluster.ts";
import { scratchFolder, slotwork, startSlotwork, stopProcess, until } from "../support/command.ts";
import { startServer } from "../support/servers.ts";
import { TeamClient } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();

async function bootstrap(url, dataDir) {
  const { stdout } = await slotwork([
    "bootstrap",
    "--email",
    "owner@example.com",
    "--password",
    PASSWORD,
    "--team",
    "Team",
    "--data-dir",
    dataDir,
  ]);
  return new TeamClient(url, JSON.parse(stdout).apiKey);
}

test("start keeps a waiting run and its secrets through kill -9, a stop, a new key, and a backup", async () => {
  const [dataDir, restoredDir, port] = [scratchFolder(), scratchFolder(), String(await getPort())];
  const start = (folder) =>
    startSlotwork(["--data-dir", folder, "--port", port], { env: { SLOTWORK_ALLOW_HOSTS: "127.0.0.1" } });
  let { child, url } = await start(dataDir);
  onTestFinished(() => stopProcess(child, "SIGINT"));
  const team = await bootstrap(url, dataDir);
  const model = await team.addModel();
  const waiting = await team.run(graphOf([generate("g", at("x"))]));
  expect(await slotwork(["start", "--data-dir", scratchFolder(), "--port", port])).toMatchObject({
    code: 2,
    stderr: `Port ${port} is in use. Choose another with --port.\n`,
  });

  await stopProcess(child);
  await until(() =>
    fetch(url).then(
      () => false,
      () => true,
    ),
  );
  ({ child } = await start(dataDir));
  await stopProcess(child, "SIGINT");
  expect([child.exitCode, existsSync(path.join(dataDir, "postgres/data/postmaster.pid"))]).toEqual([0, false]);

  const secrets = (folder) => path.join(folder, "secrets.json");
  const before = readFileSync(secrets(dataDir), "utf8");
  await expect
    .poll(async () => (await slotwork(["rotate-secret", "--data-dir", dataDir])).stdout)
    .toContain("Encrypted 1 secret");
  expect(readFileSync(secrets(dataDir), "utf8")).not.toBe(before);
  const canBackUp = spawnSync("pg_dump", ["--version"]).status === 0;
  if (!canBackUp) console.warn("Backup and restore are skipped: pg_dump is not installed.");
  if (canBackUp) {
    const backup = path.join(scratchFolder(), "backup");
    await slotwork(["backup", backup, "--data-dir", dataDir]);
    cpSync(secrets(dataDir), secrets(restoredDir));
    expect((await slotwork(["restore", backup, "--data-dir", restoredDir])).stdout).toBe("Restored.\n");
  }
  ({ child } = await start(canBackUp ? restoredDir : dataDir));
  expect((await team.answer(waiting, { values: { x: "kept" } })).output.text).toBe("kept");
  expect(model.requests[0].headers.authorization).toBe("Bearer sk-mock-provider-key");
}, 240_000);

test("an unreachable database gets a one-line cause", async () => {
  const gone = await startServer(() => {});
  await gone.close();
  const { code, stderr } = await slotwork(["migrate"], {
    env: { DATABASE_URL: `postgres://user:hidden@127.0.0.1:${gone.port}/db` },
  });
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/^Cannot reach the database at 127.0.0.1:\d+: .*ECONNREFUSED.*\n$/),
  ]);
});

test("a worker has health, metrics, and JSON logs with run ids", async () => {
  const { id } = await (await cluster.team()).run(graphOf([compose("a", "x")]));
  const [{ url }] = cluster.workers;
  expect((await fetch(`${url}/health/ready`)).status).toBe(200);
  await expect
    .poll(async () => (await fetch(`${url}/metrics`)).text())
    .toMatch(
      /slotwork_queue_depth \d.*slotwork_runs_total\{status="succeeded"\} 1.*slotwork_step_seconds_count\{type="compose"\} 1/s,
    );
  await expect
    .poll(() => cluster.log.trim().split("\n").map(tryParseJson))
    .toContainEqual(expect.objectContaining({ runId: id, status: "succeeded" }));
});

test("retention deletes ended runs and unused files, and keeps what waits or is in use", async () => {
  const team = await cluster.team();
  const file = (text) => ({ name: "f.txt", mediaType: "text/plain", data: btoa(text) });
  const graphId = await team.importGraph(
    graphOf([compose("a", at("doc") + at("x"))], { parameters: { doc: { type: "file", sample: file("sample") } } }),
  );
  await team.run(graphId, { inputs: { doc: file("old"), x: "1" } });
  const waiting = await team.run(graphId, { inputs: { doc: file("waiting") } });
  await deleteOldData(cluster.db, new Date(Date.now() + 1000));
  expect((await team.call("runs.list")).runs).toMatchObject([{ id: waiting.id }]);
  expect(
    (await cluster.db.prisma.file.findMany({ where: { teamId: team.actor.teamId } }))
      .map(({ data }) => Buffer.from(data).toString())
      .sort(),
  ).toEqual(["sample", "waiting"]);
  expect((await team.answer(waiting, { values: { x: "1" } })).status).toBe("succeeded");
});

test("retention spares an old draft's snapshot that a starting run has just taken", async () => {
  const team = await cluster.team();
  const { teamId } = team.actor;
  const graphId = await team.importGraph(graphOf([compose("a", "first")]));
  await loadGraphVersion(cluster.db, teamId, graphId, "draft");
  await cluster.db.prisma.snapshot.updateMany({ where: { teamId }, data: { usedAt: new Date(0) } });
  const { snapshot: id } = await loadGraphVersion(cluster.db, teamId, graphId, "draft");
  await team.call("graphs.import", { graphId, document: graphOf([compose("a", "second")]) });
  const keptAfter = async (before) => {
    await deleteOldData(cluster.db, new Date(before));
    return cluster.db.prisma.snapshot.count({ where: { teamId, id } });
  };
  expect([await keptAfter(Date.now() - 86_400_000), await keptAfter(Date.now() + 1000)]).toEqual([1, 0]);
});
