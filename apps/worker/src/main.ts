import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { isSlotworkError, messageOf } from "@slotwork/core/common";
import { retireWorker } from "@slotwork/db/queue";
import { startChores } from "./process/chores.ts";
import { startHeartbeat } from "./process/heartbeat.ts";
import { listen } from "./process/http.ts";
import { startQueue } from "./process/queue.ts";
import { ActiveRuns } from "./run/active-runs.ts";
import { readEnv } from "./services/env.ts";
import { closeServices, openServices } from "./services/services.ts";
import { openTraces } from "./traces/open-traces.ts";

// On a large machine V8 lets garbage grow to three times what is in use, which would undo the budget on memory.
setFlagsFromString("--heap-growing-percent=60");

async function main(): Promise<void> {
  const services = openServices(readEnv());
  services.traces = await openTraces(services);
  const server = await listen(services);
  const runs = new ActiveRuns(services);
  await services.pauses.refresh();
  const heartbeat = await startHeartbeat(services);
  const queue = await startQueue(services, runs);
  heartbeat.setPool(queue.poolId);
  const chores = startChores(services, runs);
  const { port } = server.address() as AddressInfo;
  services.log.info({ port }, "worker ready");
  process.send?.({ port, id: services.id });

  // A worker that `slotwork` started must not outlive it.
  const askedToStop = new Promise((resolve) =>
    process.on("SIGTERM", resolve).on("SIGINT", resolve).on("disconnect", resolve),
  );
  // Without its queue it would look alive and do nothing. It is better restarted.
  await Promise.race([askedToStop, queue.ended.then(() => Promise.reject(new Error("Its queue ended.")))]);
  services.log.info("draining");
  // With the database gone, handing runs back would never end. Another worker then takes them over.
  setTimeout(() => process.exit(1), (services.env.SLOTWORK_DRAIN_SECONDS + 5) * 1000);
  const closed = new Promise((resolve) => server.close(resolve));
  await Promise.all([queue.stop(), runs.drain(), Promise.race([closed, sleep(2000)])]);
  chores.abort();
  await heartbeat.stop();
  await retireWorker(services.db, services.id);
  await closeServices(services);
  process.exit(0);
}

main().catch((error: unknown) => {
  console.error(`The worker stopped: ${messageOf(error)}`);
  process.exit(isSlotworkError(error) ? 2 : 1);
});
