import type { ChildProcess } from "node:child_process";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, SlotworkError, tryParseJson } from "@slotwork/core/common";
import type { PrivatePostgres } from "@slotwork/db/setup";
import { migrate } from "@slotwork/db/setup";
import { print, warn } from "../output.ts";
import { MIGRATIONS, PACKAGE_ROOT } from "../paths.ts";
import type { DataOptions } from "./installation.ts";
import { dataFolder, openInstallation } from "./installation.ts";
import type { ListenOptions } from "./listen.ts";
import { askedToStop, DEFAULT_PORT, LOOPBACK, listenOn, publicUrl } from "./listen.ts";

const WATCH_MS = 2000;
const WORKER_SOURCE = path.join(PACKAGE_ROOT, "apps/worker/src/main.ts");

async function freePort(port: number, host: string): Promise<number> {
  const probe = createServer();
  const found = await listenOn(probe, port, host);
  await once(probe.close(), "close");
  return found;
}

function isHealthy(url: string): Promise<boolean> {
  return fetch(`${url}/api/health`, { signal: AbortSignal.timeout(60_000) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** Two `start`s on one folder would stop each other's database. A process id alone could be another program's by now. */
export async function refuseIfRunning(folder: string): Promise<void> {
  const file = path.join(folder, "running.json");
  const earlier = existsSync(file)
    ? (tryParseJson(readFileSync(file, "utf8")) as { url: string } | undefined)
    : undefined;
  if (earlier && (await isHealthy(earlier.url)))
    throw new SlotworkError("invalid", `Slotwork is already running on this data folder, at ${earlier.url}.`);
}

async function claimDataFolder(folder: string, url: string): Promise<() => void> {
  await refuseIfRunning(folder);
  const file = path.join(folder, "running.json");
  writeFileSync(file, JSON.stringify({ url, pid: process.pid }));
  return () => rmSync(file, { force: true });
}

/** Keeps a part running. One that dies after it was up is started again. */
class Part {
  private child: ChildProcess | undefined;
  private stopping = false;
  isUp = false;
  readonly failed: Promise<never>;

  constructor(name: string, args: string[], env: NodeJS.ProcessEnv) {
    this.failed = new Promise((_resolve, reject) => {
      const launch = (): void => {
        if (this.stopping) return;
        // Its logs go to standard error, which keeps standard output for the address.
        this.child = spawn(process.execPath, [...process.execArgv, ...args], { env, stdio: ["ignore", 2, 2, "ipc"] });
        this.child.on("exit", (code, signal) => {
          if (this.stopping) return;
          if (!this.isUp) return reject(new SlotworkError("invalid", `The ${name} did not start.`));
          warn(`The ${name} stopped (${signal ?? `exit code ${code}`}). Starting it again.`);
          setTimeout(launch, 1000);
        });
      };
      launch();
    });
  }

  async stop(): Promise<void> {
    this.stopping = true;
    if (this.child?.kill("SIGTERM")) await once(this.child, "exit");
  }
}

/** It is tried for as long as it takes: a disk that is full may have room again. */
async function keepAlive(postgres: PrivatePostgres, stopAsked: Promise<void>): Promise<void> {
  let lastProblem: string | undefined;
  const stopping = new AbortController();
  void stopAsked.then(() => stopping.abort());
  while (await sleep(WATCH_MS, true, { signal: stopping.signal }).catch(() => false)) {
    try {
      if (await postgres.revive()) warn("PostgreSQL had stopped, and was started again.");
      lastProblem = undefined;
    } catch (error) {
      if (messageOf(error) !== lastProblem) warn(`${messageOf(error)} Trying again.`);
      lastProblem = messageOf(error);
    }
  }
}

export async function start(options: DataOptions & ListenOptions): Promise<void> {
  const host = options.host ?? LOOPBACK;
  const port = await freePort(options.port ?? DEFAULT_PORT, host);
  const localUrl = `http://${host === "0.0.0.0" || host === "::" ? LOOPBACK : host}:${port}`;
  const release = await claimDataFolder(dataFolder(options), localUrl);
  let isStopping = false;
  const stopAsked = askedToStop().then(() => {
    isStopping = true;
  });
  warn(process.env.DATABASE_URL ? "Connecting to the database…" : `Starting PostgreSQL in ${dataFolder(options)}…`);
  const { url, secret, postgres } = await openInstallation(options).catch((error: unknown) => {
    release();
    throw error;
  });
  const parts: Part[] = [];
  try {
    await migrate(url, MIGRATIONS);
    warn("Starting the worker and the web app…");
    const workerPort = await freePort(Number(process.env.SLOTWORK_WORKER_PORT ?? 0), LOOPBACK);
    const env = {
      SLOTWORK_LOG_LEVEL: "warn",
      ...process.env,
      DATABASE_URL: url,
      SLOTWORK_SECRET: secret,
      SLOTWORK_URL: publicUrl(port),
      SLOTWORK_WORKER_PORT: String(workerPort),
      SLOTWORK_WORKER_URL: `http://${LOOPBACK}:${workerPort}`,
    };
    const command = process.argv[1] ?? "";
    parts.push(
      new Part(
        "worker",
        options.dev ? ["--watch", "--watch-preserve-output", WORKER_SOURCE] : [command, "worker"],
        env,
      ),
      new Part(
        "web app",
        [command, "web", "--port", String(port), "--host", host, ...(options.dev ? ["--dev"] : [])],
        env,
      ),
    );
    while (!isStopping && !(await Promise.race([isHealthy(localUrl), ...parts.map(({ failed }) => failed)])))
      await sleep(100);
    for (const part of parts) part.isUp = true;
    if (!isStopping) print(`Slotwork is ready. Sign up or sign in at ${publicUrl(port)}`);
    await (postgres ? keepAlive(postgres, stopAsked) : stopAsked);
    warn("Stopping…");
  } finally {
    await Promise.all(parts.map((part) => part.stop()));
    await postgres?.stop();
    release();
  }
}
