// The heartbeat has a thread and a connection of its own, so that a busy event loop or a full pool does not look like death.

import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { HEARTBEAT_MS, HEARTBEAT_SQL } from "@slotwork/db/queue";
import pg from "pg";
import type { Beat, HeartbeatData } from "./heartbeat.ts";

/** An event loop that has not turned for this long is not busy but stuck. */
const STUCK_MS = 60_000;
/** A connection that is silent for this long is replaced, in time for a beat on the next. */
const PATIENCE_MS = HEARTBEAT_MS * 2;

const { url, workerId, ticks } = workerData as HeartbeatData;
const pool = new pg.Pool({
  connectionString: url,
  max: 1,
  connectionTimeoutMillis: PATIENCE_MS,
  query_timeout: PATIENCE_MS,
});
pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

let lastTick = 0;
let stuckMs = 0;
setInterval(() => {
  const tick = Atomics.load(ticks, 0);
  stuckMs = tick === lastTick ? stuckMs + HEARTBEAT_MS : 0;
  lastTick = tick;
  if (stuckMs < STUCK_MS) return;
  writeSync(2, `The worker has been stuck for ${STUCK_MS / 1000} seconds, and is ending itself.\n`);
  process.kill(process.pid, "SIGKILL");
}, HEARTBEAT_MS);

let poolId = "";
async function beat(): Promise<void> {
  const result: Beat = await pool.query(HEARTBEAT_SQL, [workerId, poolId]).then(
    () => ({ at: Date.now() }),
    (error: Error) => ({ problem: error.message }),
  );
  parentPort?.postMessage(result);
}

parentPort?.on("message", (id: string) => {
  poolId = id;
  void beat();
});

for (;;) await Promise.all([beat(), sleep(HEARTBEAT_MS)]);
