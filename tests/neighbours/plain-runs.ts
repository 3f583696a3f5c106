import { setTimeout as sleep } from "node:timers/promises";
import { hasEnded } from "@slotwork/core/run";
import { at, compose, graphOf } from "@slotwork/core/test-support";

const AT_ONCE = 2;
const PAUSE_MS = 40;
/** Every tenth run has a value that is large enough to count against the worker's memory. */
const LONG_TEXT = "x".repeat(300_000);

/** A team that only makes one-step runs over HTTP. `beside(work)` makes them for as long as the work lasts. */
export async function plainTeam(cluster) {
  const team = await cluster.team("Plain");
  const graphId = await team.publish(graphOf([compose("a", at("n"))]));
  let count = 0;

  async function runOnce() {
    const n = `${++count}${count % 10 === 0 ? LONG_TEXT : ""}`;
    const id = await team.start(graphId, { inputs: { n } });
    for (;;) {
      await sleep(5);
      const { status, output, error } = await team.call("runs.get", { id, steps: false });
      if (hasEnded(status)) return output?.text === n ? undefined : (error?.message ?? status);
    }
  }

  /** Gives each run's time from its start to its result, and what went wrong with any. */
  async function beside(work) {
    const seen = { times: [], failures: [] };
    let isOver = false;
    const loops = Array.from({ length: AT_ONCE }, async () => {
      while (!isOver) {
        const began = performance.now();
        const failure = await runOnce().catch((error) => error.message);
        seen.times.push(performance.now() - began);
        if (failure) seen.failures.push(failure);
        await sleep(PAUSE_MS);
      }
    });
    try {
      await work();
    } finally {
      isOver = true;
      await Promise.all(loops);
    }
    return seen;
  }
  return { beside };
}
