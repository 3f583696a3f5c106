import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { tryParseJson } from "@slotwork/core/common";
import { at, compose, generate, graphOf } from "@slotwork/core/test-support";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { PASSWORD } from "../support/cluster.ts";
import { scratchFile, scratchFolder, slotwork, startSlotwork, stopProcess, until } from "../support/command.ts";
import { startServer } from "../support/servers.ts";
import { TeamClient } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const CAN_BACK_UP = spawnSync("pg_dump", ["--version"]).status === 0;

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
  if (!CAN_BACK_UP) console.warn("Backup and restore are skipped: pg_dump is not installed.");
  if (CAN_BACK_UP) {
    const backup = path.join(scratchFolder(), "backup");
    await slotwork(["backup", backup, "--data-dir", dataDir]);
    cpSync(secrets(dataDir), secrets(restoredDir));
    expect((await slotwork(["restore", backup, "--data-dir", restoredDir])).stdout).toBe("Restored.\n");
  }
  ({ child } = await start(CAN_BACK_UP ? restoredDir : dataDir));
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

test("backup takes the settings in an address that the server takes", async (context) => {
  context.skip(!CAN_BACK_UP, "pg_dump is not installed.");
  const backup = (query) =>
    slotwork(["backup", path.join(scratchFolder(), "backup")], {
      env: { ...cluster.env, DATABASE_URL: `${cluster.env.DATABASE_URL}?${query}` },
    });
  expect(await backup("sslmode=disable&uselibpqcompat=true&statement_timeout=5000")).toMatchObject({ code: 0 });
  // This server has no TLS, so a backup that insists on it must be refused for that reason.
  expect((await backup("sslmode=no-verify")).stderr).toMatch(/does not support SSL/);
});

test("a backup that fails leaves the earlier one as it was", async (context) => {
  context.skip(!CAN_BACK_UP, "pg_dump is not installed.");
  const file = scratchFile("backup", "earlier");
  const { code } = await slotwork(["backup", file], {
    env: { ...cluster.env, DATABASE_URL: `${cluster.env.DATABASE_URL}_gone` },
  });
  expect([code, readFileSync(file, "utf8"), readdirSync(path.dirname(file))]).toEqual([2, "earlier", ["backup"]]);
});

test.each([["backup", "unwritten"], ["rotate-secret"]])(
  "%s refuses a mistyped data folder, and makes none",
  async (...command) => {
    const dataDir = path.join(scratchFolder(), "typo");
    const { code, stderr } = await slotwork([...command, "--data-dir", dataDir], { cwd: scratchFolder() });
    expect([code, stderr, existsSync(dataDir)]).toEqual([2, expect.stringContaining("There is no database in"), false]);
  },
);

test("start brings its PostgreSQL back after kill -9, with the run that waited", async () => {
  const dataDir = scratchFolder();
  const { child, url } = await startSlotwork(["--data-dir", dataDir, "--port", "0"]);
  onTestFinished(() => stopProcess(child, "SIGINT"));
  const team = await bootstrap(url, dataDir);
  const waiting = await team.run(graphOf([compose("a", at("x"))]));
  const pidFile = path.join(dataDir, "postgres/data/postmaster.pid");
  const pid = () => existsSync(pidFile) && Number.parseInt(readFileSync(pidFile, "utf8"), 10);
  const killed = pid();
  process.kill(killed, "SIGKILL");
  await until(async () => pid() && pid() !== killed && (await team.request("/api/health")).ok);
  expect((await team.answer(waiting, { values: { x: "kept" } })).output.text).toBe("kept");
}, 240_000);

test("with secrets.json lost, start says so and changes nothing, and recover leads back to the data", async () => {
  const [dataDir, port] = [scratchFolder(), String(await getPort())];
  const options = ["--data-dir", dataDir, "--port", port];
  let { child, url } = await startSlotwork(options, { env: { SLOTWORK_ALLOW_HOSTS: "127.0.0.1" } });
  onTestFinished(() => stopProcess(child, "SIGINT"));
  const team = await bootstrap(url, dataDir);
  const waiting = await team.run(graphOf([compose("a", at("x"))]));
  await team.addModel();
  await stopProcess(child, "SIGINT");
  const secrets = path.join(dataDir, "secrets.json");
  rmSync(secrets);

  const refused = await slotwork(["start", ...options]);
  expect([refused.code, existsSync(secrets)]).toEqual([2, false]);
  expect(refused.stderr).toMatch(/secrets\.json is missing.*slotwork recover/);
  expect((await slotwork(["recover", "--data-dir", dataDir])).stdout).toMatch(/opens again.*another key.*mock/s);
  ({ child } = await startSlotwork(options));
  expect((await team.call("connections.list"))[0].probe).toMatchObject({
    ok: false,
    message: expect.stringContaining("enter the secret again"),
  });
  expect((await team.answer(waiting, { values: { x: "kept" } })).output.text).toBe("kept");
}, 240_000);
