import assert from "node:assert/strict";
import { PASSWORD, TEST_SECRET } from "../tests/support/cluster.ts";
import { scratchFolder, slotwork, startSlotwork } from "../tests/support/command.ts";
import { TeamClient } from "../tests/support/team-client.ts";
import { poster } from "./measure.ts";

/** Calls procedures with a client's key. `settled` gives a run once it has ended or asks. */
export function callerOf({ url, headers }) {
  const post = poster(url, headers);
  const call = async (procedure, input) => (await post(`/api/trpc/${procedure}`, input)).result.data;
  return { call, settled: (id) => call("runs.get", { id, steps: false, waitSeconds: 50 }) };
}

/** `slotwork start` with one team. `call` and `settled` use a runner's key at the public address. */
export async function startInstallation(databaseUrl) {
  const env = {
    DATABASE_URL: databaseUrl,
    SLOTWORK_SECRET: TEST_SECRET,
    SLOTWORK_DATA_DIR: scratchFolder(),
    SLOTWORK_ALLOW_HOSTS: "127.0.0.1",
    SLOTWORK_KEY_RATE_LIMIT: "10000000",
  };
  const { child, url } = await startSlotwork(["--port", "0"], { env });
  const made = await slotwork(
    ["bootstrap", "--email", "bench@example.com", "--password", PASSWORD, "--team", "Bench"],
    { env },
  );
  assert.equal(made.code, 0, made.stderr);
  const team = new TeamClient(url, JSON.parse(made.stdout).apiKey);
  const runner = await team.key({ role: "runner" });
  return { child, team, runner, ...callerOf(runner) };
}
