import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@slotwork/core/common";
import { beat, HEARTBEAT_MS, releaseForgottenRuns, takeOverFromDeadWorkers } from "@slotwork/db/queue";
import { releaseAllRows } from "@slotwork/server/batches";
import { daysFromNow } from "@slotwork/server/common";
import { refreshListings, syncOperatorServers } from "@slotwork/server/connections";
import { deleteOldData } from "@slotwork/server/retention";
import { deleteSpentChunks, expireRequests } from "@slotwork/server/runs";
import { fireDueSchedules } from "@slotwork/server/triggers";
import type { ActiveRuns } from "../run/active-runs.ts";
import type { Services } from "../services/services.ts";

const HOUR_MS = 3_600_000;
const LISTING_REFRESH_MS = 600_000;

/** Starts the work that no job asks for. Each chore is safe to do on many workers at once. */
export function startChores(
  { id, db, env, log, mail, upstreams }: Services,
  runs: ActiveRuns,
  poolId: string,
): AbortController {
  const stopping = new AbortController();
  const every = async (intervalMs: number, name: string, chore: () => Promise<unknown>): Promise<void> => {
    while (!stopping.signal.aborted) {
      await chore().catch((error: unknown) => log.warn({ chore: name }, messageOf(error)));
      await sleep(intervalMs);
    }
  };

  let lastBeat = 0;
  let steadySince = 0;
  void every(HEARTBEAT_MS, "heartbeat", async () => {
    await beat(db, id, poolId);
    const now = performance.now();
    // After an outage every heartbeat is old, so the others get time to beat again before any counts as dead.
    if (lastBeat === 0 || now - lastBeat > HEARTBEAT_MS * 2) steadySince = now;
    lastBeat = now;
    if (now - steadySince < HEARTBEAT_MS * 2) return;
    const taken = await takeOverFromDeadWorkers(db);
    if (taken > 0) log.warn({ runs: taken }, "took over from a dead worker");
  });
  void every(1000, "schedules", () => fireDueSchedules(db, new Date(), mail));
  void every(1000, "deadlines", () => expireRequests(db, mail));
  void every(5000, "leftovers", async () => {
    runs.recheck();
    await releaseForgottenRuns(db, id, (runId) => runs.has(runId));
    await releaseAllRows(db);
    await deleteSpentChunks(db);
  });
  void every(LISTING_REFRESH_MS, "tool listings", () => refreshListings(db));
  if (env.SLOTWORK_MCP_SERVERS)
    void every(2000, "stdio servers", () => syncOperatorServers(db, upstreams.stdioServers));
  const days = env.SLOTWORK_RETENTION_DAYS;
  if (days) void every(HOUR_MS, "retention", () => deleteOldData(db, daysFromNow(-days)));
  return stopping;
}
