import { readFileSync } from "node:fs";
import path from "node:path";
import { startPrivatePostgres } from "@slotwork/db/setup";
import { PASSWORD, TEST_SECRET } from "../support/cluster.ts";
import { runProgram, scratchFolder, startSlotwork, stopProcess } from "../support/command.ts";
import { closeServers } from "../support/servers.ts";
import { TeamClient } from "../support/team-client.ts";
import { storeLaterThings } from "./later-things.ts";
import { startWaitingRuns } from "./waiting-runs.ts";

const EMAIL = "owner@example.com";
// A stopping worker then gives its call in flight no time, and leaves it as a killed one would.
const env = { SLOTWORK_SECRET: TEST_SECRET, SLOTWORK_ALLOW_HOSTS: "127.0.0.1", SLOTWORK_DRAIN_SECONDS: "0" };

async function output(program, args) {
  const { code, stdout, stderr } = await runProgram(program, args, { env });
  if (code !== 0) throw new Error(stderr);
  return stdout;
}

/** As plain statements, which load without PostgreSQL's client programs. */
async function dump(checkout, dataDir) {
  const password = JSON.parse(readFileSync(path.join(dataDir, "secrets.json"), "utf8")).postgresPassword;
  const postgres = await startPrivatePostgres({ dataDir, password, packageRoot: checkout });
  const sql = await output("pg_dump", ["--inserts", "--no-owner", "--no-privileges", postgres.url]);
  await postgres.stop();
  return sql.replace(/^(--.*|\\(un)?restrict .*)?\n/gm, "");
}

/** Has a built checkout's own `start` fill a data folder with waiting runs. */
export async function recordDatabase(checkout, dataDir = scratchFolder()) {
  const bin = path.join(checkout, "bin/slotwork.js");
  const { child, url } = await startSlotwork(["--data-dir", dataDir, "--port", "0"], {
    command: [process.execPath, bin],
    env,
  });
  const owner = ["--email", EMAIL, "--password", PASSWORD, "--team", "Team"];
  const { apiKey } = JSON.parse(await output(process.execPath, [bin, "bootstrap", "--data-dir", dataDir, ...owner]));
  const team = new TeamClient(url, apiKey);
  const { version } = JSON.parse(readFileSync(path.join(checkout, "package.json"), "utf8"));
  const fill = async () => ({
    ...(await startWaitingRuns(team)),
    later: version === "0.1.0" ? undefined : await storeLaterThings(team, EMAIL),
  });
  const facts = await fill().finally(() => stopProcess(child, "SIGTERM"));
  await closeServers();
  return { facts: { email: EMAIL, ...facts }, sql: await dump(checkout, dataDir) };
}
