import { on } from "node:events";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { messageOf } from "@slotwork/core/common";
import { HEARTBEAT_MS, takeOverFromDeadWorkers } from "@slotwork/db/queue";
import type { Services } from "../services/services.ts";

export interface HeartbeatData {
  url: string;
  workerId: string;
  /** Counts up for as long as the worker's event loop turns. */
  ticks: Int32Array;
}

export type Beat = { at: number } | { problem: string };

/** A thread cannot load TypeScript, so a worker that runs from its source uses the built file too. */
const BUILT = import.meta.filename.endsWith(".ts") ? path.join(import.meta.dirname, "../../dist") : import.meta.dirname;

interface Heartbeat {
  /** Names the queue's pool, whose jobs are this worker's for as long as it beats. */
  setPool: (poolId: string) => void;
  stop: () => Promise<unknown>;
}

/**
 * Shows that this worker is alive, and takes over from those that are not. It settles after the first beat: a run that
 * was claimed before it would be taken for a dead worker's.
 */
export async function startHeartbeat({ id: workerId, db, log }: Services): Promise<Heartbeat> {
  const ticks = new Int32Array(new SharedArrayBuffer(4));
  const workerData: HeartbeatData = { url: db.url, workerId, ticks };
  const thread = new Worker(path.join(BUILT, "heartbeat-thread.js"), { workerData, execArgv: [] });
  setInterval(() => Atomics.add(ticks, 0, 1), HEARTBEAT_MS / 2).unref();

  let lastBeat = 0;
  let steadySince = 0;
  const onBeat = async (beat: Beat): Promise<void> => {
    if ("problem" in beat) throw new Error(beat.problem);
    // After an outage every heartbeat is old, so the others get time to beat again before any counts as dead.
    if (beat.at - lastBeat > HEARTBEAT_MS * 2) steadySince = beat.at;
    lastBeat = beat.at;
    if (beat.at - steadySince < HEARTBEAT_MS * 2 || Date.now() - beat.at > HEARTBEAT_MS) return;
    const taken = await takeOverFromDeadWorkers(db);
    if (taken > 0) log.warn({ runs: taken }, "took over from a dead worker");
  };
  thread.on("message", (beat: Beat) =>
    onBeat(beat).catch((error: unknown) => log.warn({ chore: "heartbeat" }, messageOf(error))),
  );
  for await (const [beat] of on(thread, "message")) if ("at" in beat) break;
  return { setPool: (poolId) => thread.postMessage(poolId), stop: () => thread.terminate() };
}
