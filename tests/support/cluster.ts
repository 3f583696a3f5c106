import { spawn } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import path from "node:path";
import { REPOSITORY } from "@slotwork/core/test-support";
import { closeDatabase, openDatabase } from "@slotwork/db/client";
import { migrate } from "@slotwork/db/setup";
import { createApiKey, createTeam } from "@slotwork/server/accounts";
import getPort from "get-port";
import pg from "pg";
import { CLEAN_ENV, COMMAND, stopProcess } from "./command.ts";
import { TeamClient } from "./team-client.ts";

export const MIGRATIONS = path.join(REPOSITORY, "packages/db/prisma/migrations");
export const TEST_SECRET = "a secret that is used by tests and nothing else";
export const PASSWORD = "correct horse battery";
/** Making it anew for each of the tests' people would take minutes in all. */
const PASSWORD_HASH =
  "cb1b5e431eb057f009f97c924a2eab54:9993e433b1142e366b1b3902c7e7a6f3dd5f8709267cbdf49da3cbd718e90373434df70269f1e836900fc06554d71fb3d2b5d90e71d5a26fa9930f89a4576880";

/** Its zone is neither UTC nor that of the processes under test. */
export async function newDatabase(serverUrl = process.env.SLOTWORK_TEST_POSTGRES, timeZone = "Asia/Tokyo") {
  const name = `test_${randomBytes(6).toString("hex")}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name}`);
  await admin.query(`ALTER DATABASE ${name} SET timezone = '${timeZone}'`).finally(() => admin.end());
  return new URL(name, serverUrl).href;
}

/** A new database, filled from a dump. */
export async function databaseFrom(sql, timeZone = undefined) {
  const url = await newDatabase(undefined, timeZone);
  const loader = new pg.Client(url);
  await loader.connect();
  await loader.query(sql).finally(() => loader.end());
  return url;
}

/** Real web and worker processes on a database of their own. */
export class Cluster {
  log = "";
  workers = [];
  webs = [];

  async start({ webs = 1, workers = 1, env = {}, serverUrl = undefined, url: existing = undefined } = {}) {
    const url = existing ?? (await newDatabase(serverUrl));
    await migrate(url, MIGRATIONS);
    this.db = openDatabase(url, TEST_SECRET, 8);
    const [port, workerPort] = [await getPort(), await getPort()];
    this.url = `http://127.0.0.1:${port}`;
    this.env = {
      DATABASE_URL: url,
      SLOTWORK_SECRET: TEST_SECRET,
      SLOTWORK_URL: this.url,
      SLOTWORK_WORKER_URL: `http://127.0.0.1:${workerPort}`,
      SLOTWORK_ALLOW_HOSTS: "127.0.0.1",
      ...env,
    };
    await Promise.all([
      ...Array.from({ length: workers }, (_, index) => this.addWorker({ port: index === 0 ? workerPort : 0 })),
      ...Array.from({ length: webs }, (_, index) => this.launch("web", this.webs, { port: index === 0 ? port : 0 })),
    ]);
    return this;
  }

  async launch(part, list, { port = 0, env = {}, args = [COMMAND, part, "--port", String(port)] }) {
    const child = spawn(process.execPath, args, {
      env: { ...CLEAN_ENV, ...this.env, ...env },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (data) => {
        this.log = (this.log + data).slice(-2_000_000);
      });
    const [ready] = await Promise.race([once(child, "message"), once(child, "exit")]);
    if (!ready?.port) throw new Error(`The ${part} did not start: ${this.log}`);
    Object.assign(child, { ...ready, url: `http://127.0.0.1:${ready.port}` });
    list.push(child);
    child.on("exit", () => list.splice(list.indexOf(child), 1));
    return child;
  }

  addWorker(options = {}) {
    return this.launch("worker", this.workers, options);
  }

  /** Ends a worker and starts another on its port. */
  async replaceWorker(signal = "SIGKILL", worker = this.workers[0]) {
    await stopProcess(worker, signal);
    return this.addWorker({ port: worker.port });
  }

  async team(name = "Test team") {
    const [id, email] = [randomUUID(), `${randomUUID().slice(0, 8)}@example.com`];
    const account = { id, accountId: id, providerId: "credential", password: PASSWORD_HASH };
    const user = await this.db.prisma.user.create({ data: { id, email, name: email, accounts: { create: account } } });
    const actor = await createTeam(this.db, user, name);
    const { apiKey } = await createApiKey(this.db, actor, { name: "Bootstrap", role: "owner" });
    return Object.assign(new TeamClient(this.url, apiKey), { actor });
  }

  /** Another person in the team, with a key of their role. */
  async member({ actor: { teamId } }, role) {
    const { actor: person } = await this.team();
    await this.db.prisma.team.delete({ where: { id: person.teamId } });
    await this.db.prisma.member.create({ data: { teamId, userId: person.userId, role } });
    const actor = { ...person, teamId, role };
    return this.key(actor, { role });
  }

  async key(actor, options) {
    const { apiKey } = await createApiKey(this.db, actor, { name: options.role, ...options });
    return Object.assign(new TeamClient(this.url, apiKey), { actor });
  }

  async stop() {
    await Promise.all([...this.workers, ...this.webs].map((child) => stopProcess(child)));
    if (this.db) await closeDatabase(this.db);
  }
}
