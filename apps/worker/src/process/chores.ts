import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@slotwork/core/common";
import { claimChore, releaseForgottenRuns } from "@slotwork/db/queue";
import { releaseAllRows } from "@slotwork/server/batches";
import { deleteOldCallCounts } from "@slotwork/server/calls";
import { deleteLapsedClients } from "@slotwork/server/clients";
import { daysFromNow } from "@slotwork/server/common";
import { refreshListings, syncOperatorServers } from "@slotwork/server/connections";
import { deleteOldReplies } from "@slotwork/server/replies";
import { deleteOldData } from "@slotwork/server/retention";
import { deleteSpentChunks, expireRequests, indexRuns } from "@slotwork/server/runs";
import { fireDueSchedules } from "@slotwork/server/triggers";
import { addUpUsage, teamsWithBudgets, warnOfBudgets } from "@slotwork/server/usage";
import type { ActiveRuns } from "../run/active-runs.ts";
import type { Services } from "../services/services.ts";

const HOUR_MS = 3_600_000;
/** A backlog takes no more of a worker than this before it pauses. */
const INDEXING_MS = 4000;
const LISTING_REFRESH_MS = 600_000;

/** A chore that is due is looked for at least this often, so that a restart does not put it off. */
const LONGEST_SLEEP_MS = 60_000;

/** Starts the work that no job asks for. Each chore is safe to do on many workers at once. */
export function startChores(
  { id, db, env, log, mail, upstreams, pauses }: Services,
  runs: ActiveRuns,
): AbortController {
  const stopping = new AbortController();
  const every = async (intervalMs: number, name: string, chore: () => Promise<unknown>): Promise<void> => {
    while (!stopping.signal.aborted) {
      await chore().catch((error: unknown) => log.warn({ chore: name }, messageOf(error)));
      await sleep(intervalMs);
    }
  };
  const onceForAll = (intervalMs: number, name: string, chore: () => Promise<unknown>): Promise<void> =>
    every(Math.min(intervalMs, LONGEST_SLEEP_MS), name, async () => {
      if (!(await claimChore(db, name, intervalMs))) return;
      await chore();
      log.debug({ chore: name }, "chore done");
    });

  void every(5000, "own runs", async () => {
    runs.recheck();
    await pauses.refresh();
    await releaseForgottenRuns(db, id, (runId) => runs.has(runId));
  });
  // These two only read unless something is due, which costs less than claiming them would.
  void every(1000, "schedules", () => fireDueSchedules(db, new Date(), mail));
  void every(1000, "deadlines", () => expireRequests(db));
  void onceForAll(5000, "leftovers", () => releaseAllRows(db).then(() => deleteSpentChunks(db)));
  const warn = async (teamIds: string[]): Promise<void> => {
    for (const teamId of teamIds)
      await warnOfBudgets(db, mail, teamId).catch((error: unknown) => log.warn({ teamId }, messageOf(error)));
  };
  void onceForAll(5000, "usage", () => addUpUsage(db).then(warn));
  // For a warning that the chore above did not live to send.
  void onceForAll(HOUR_MS / 4, "budgets", () => teamsWithBudgets(db).then(warn));
  void onceForAll(5000, "search index", async () => {
    const until = Date.now() + INDEXING_MS;
    while ((await indexRuns(db)) && Date.now() < until);
  });
  void onceForAll(HOUR_MS, "call counts", () => deleteOldCallCounts(db));
  void onceForAll(HOUR_MS, "replies", () => deleteOldReplies(db));
  void onceForAll(HOUR_MS, "lapsed clients", () => deleteLapsedClients(db));
  void onceForAll(LISTING_REFRESH_MS, "tool listings", () => refreshListings(db));
  if (env.SLOTWORK_MCP_SERVERS)
    void every(2000, "stdio servers", () => syncOperatorServers(db, upstreams.stdioServers));
  const days = env.SLOTWORK_RETENTION_DAYS;
  if (days) void onceForAll(HOUR_MS, "retention", () => deleteOldData(db, daysFromNow(-days)));
  return stopping;
}
