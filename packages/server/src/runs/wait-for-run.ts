import { hasEnded } from "@slotwork/core/run";
import type { Database, Notifications } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import type { AuthorizedRun } from "../access/run-access.ts";
import { authorizeRun } from "../access/run-access.ts";
import type { RunView } from "./read-runs.ts";
import { viewOfRun } from "./read-runs.ts";

/** Hints can be missed. */
const POLL_MS = 5000;

interface Seen {
  run: AuthorizedRun;
  view: RunView;
}

interface Wait {
  notifications: Notifications;
  seconds: number;
  signal: AbortSignal | undefined;
  /** Asked before each look, since a key can be revoked meanwhile. */
  actorNow: () => Promise<Actor>;
}

/** The run once it has ended or asks something, or as it is when the time is up. */
export async function waitForRun(
  db: Database,
  id: string,
  { notifications, seconds, signal, actorNow }: Wait,
): Promise<Seen> {
  const look = async (): Promise<Seen> => {
    const run = await authorizeRun(db, await actorNow(), id, "read");
    return { run, view: await viewOfRun(db, run) };
  };
  if (seconds === 0 || signal?.aborted) return look();
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort();
  const timer = setTimeout(giveUp, seconds * 1000);
  signal?.addEventListener("abort", giveUp);
  try {
    for await (const _hint of notifications.changes([`run:${id.toLowerCase()}`], waiting.signal, POLL_MS)) {
      const seen = await look();
      if (hasEnded(seen.view.status) || seen.view.requests.length > 0) return seen;
    }
  } finally {
    clearTimeout(timer);
  }
  return look();
}
