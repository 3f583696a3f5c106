import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { HEAVY_INPUTS } from "../tests/neighbours/heavy-inputs.ts";
import { plainTeam } from "../tests/neighbours/plain-runs.ts";
import { Cluster } from "../tests/support/cluster.ts";
import { closeServers } from "../tests/support/servers.ts";
import { timed } from "./measure.ts";

const p99 = (times) => times.toSorted((one, other) => one - other)[Math.ceil(times.length * 0.99) - 1];

/** The most that a process has had resident, as Linux keeps it. */
const peakMegabytes = (pid) =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;

/** Watches a worker's sandbox processes, which come and go. Gives the function that tells their highest sum. */
function watchChildren({ pid }) {
  let peak = 0;
  const timer = setInterval(() => {
    try {
      const sizes = execFileSync("ps", ["-o", "rss=", "--ppid", String(pid)], { encoding: "utf8" });
      peak = Math.max(
        peak,
        sizes.split("\n").reduce((sum, size) => sum + Number(size) / 1024, 0),
      );
    } catch {
      // It has none just now.
    }
  }, 500);
  return () => {
    clearInterval(timer);
    return peak;
  };
}

/** One team's one-step runs over HTTP, on a quiet worker and then beside each heavy input of another team. */
export async function benchNeighbours(serverUrl) {
  const cluster = await new Cluster().start({ serverUrl });
  const [worker] = cluster.workers;
  const sandboxPeak = watchChildren(worker);
  try {
    const plain = await plainTeam(cluster);
    await plain.beside(() => sleep(5000));
    const quiet = p99((await plain.beside(() => sleep(10_000))).times);
    const beside = [];
    for (const [name, input] of Object.entries(HEAVY_INPUTS)) {
      const team = await cluster.team();
      let ms = 0;
      const { times, failures } = await plain.beside(async () => {
        ms = await timed(() => input(team, cluster));
      });
      assert.deepEqual(failures, [], name);
      beside.push(p99(times));
      const figures = [`${(ms / 1000).toFixed(1)} s`, `${times.length} plain runs`, `p99 ${p99(times).toFixed(0)} ms`];
      console.log(`  ${name}: ${figures.join(", ")}, worker at most ${peakMegabytes(worker.pid).toFixed(0)} MB so far`);
    }
    return {
      neighbourP99Ms: { quiet, worst: Math.max(...beside) },
      busyMegabytes: { worker: peakMegabytes(worker.pid), sandbox: sandboxPeak() },
    };
  } finally {
    sandboxPeak();
    await Promise.all([cluster.stop(), closeServers()]);
  }
}
