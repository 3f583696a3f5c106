import { useEffect, useState } from "react";
import { createStore, useStore } from "zustand";
import { client, isRefusal, queryClient } from "@/lib/api";
import { useDocumentEvent } from "@/lib/hooks";

const watched = createStore<{ runId?: string; graphId?: string }>(() => ({}));

/** Adds a run or a graph to what this tab hears about. */
export function useWatch(what: "runId" | "graphId", id: string | undefined): void {
  useEffect(() => {
    watched.setState({ [what]: id });
    return () => watched.setState({ [what]: undefined });
  }, [what, id]);
}

const STALE_AFTER = {
  team: [
    "inbox",
    "runs.list",
    "batches",
    "connections",
    "grants",
    "endpoints",
    "schedules",
    "webhooks",
    "calls",
    "usage",
    "budgets",
    "members.invitations",
  ],
  config: [
    "team",
    "audit",
    "keys",
    "dependents",
    "tools",
    "contexts",
    "members",
    "groups",
    "inbox",
    "graphs.problems",
    "graphs.list",
    "graphs.inputs",
    "graphs.revision",
    "graphs.version",
    "graphs.versions",
    "runs.progress",
  ],
  run: ["runs.progress"],
  graph: ["graphs.revision", "cases.latest"],
};
const RECONNECT_MS = 2000;
/** A busy team hints many times a second, and its lists need not follow each one. */
const TEAM_PAUSE_MS = 700;

let wasRefused = false;

const refreshing = new Map<string, { again: boolean }>();

/** One refresh of a kind at a time. A hint that comes meanwhile brings one more. */
async function refresh(kind: keyof typeof STALE_AFTER): Promise<void> {
  const running = refreshing.get(kind);
  if (running) return void Object.assign(running, { again: true });
  const state = { again: true };
  refreshing.set(kind, state);
  while (state.again) {
    const filters = STALE_AFTER[kind].map((name) => ({ queryKey: [name.split(".")] }));
    // A fetch that is under way may have read before the change, so it is waited for and then done again.
    state.again = filters.some((filter) => queryClient.isFetching(filter) > 0);
    await Promise.all(filters.map((filter) => queryClient.invalidateQueries(filter, { cancelRefetch: false })));
    if (kind === "team") await new Promise((resolve) => setTimeout(resolve, TEAM_PAUSE_MS));
  }
  refreshing.delete(kind);
}

/** Keeps this tab's one event stream open while it is in view. Each new stream starts by refreshing everything. */
export function useLiveUpdates(): void {
  const { runId, graphId } = useStore(watched);
  const [isVisible, setVisible] = useState(true);
  useDocumentEvent("visibilitychange", () => setVisible(!document.hidden));
  useEffect(() => {
    if (!isVisible) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const connect = (): { unsubscribe(): void } =>
      client.live.changes.subscribe(
        { runId, graphId },
        {
          onData: (kinds) => kinds.forEach(refresh),
          onError: (error) => {
            // The page then says why. Someone who stays, to save their work first, is asked only once.
            if (isRefusal(error) && !wasRefused) location.reload();
            wasRefused ||= isRefusal(error);
            timer = setTimeout(() => {
              stream = connect();
            }, RECONNECT_MS);
          },
        },
      );
    let stream = connect();
    return () => {
      clearTimeout(timer);
      stream.unsubscribe();
    };
  }, [runId, graphId, isVisible]);
}
