import { filterKeys } from "@slotwork/core/common";
import type { Address, Refusals, StoredEvent, Trace } from "@slotwork/core/run";
import { buildTrace } from "@slotwork/core/run";
import type { RunOrigin, RunView, TextChunk } from "@slotwork/server/runs";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { useWatch } from "@/features/live/use-live";
import { api, client, queryClient } from "@/lib/api";

interface Progress {
  run: RunView;
  refusals: Refusals;
  events: StoredEvent[];
  afterChunk: number;
  /** Text that models are still writing, by the address of the turn. */
  streaming: Record<Address, string>;
}

export interface LiveRun extends Pick<Progress, "run" | "refusals" | "streaming"> {
  origin: RunOrigin;
  trace: Trace;
}

/** A longer value comes shortened, and is fetched whole when someone asks for it. */
const LARGEST_VALUE = 100_000;

async function readProgress(id: string, before: Progress | undefined): Promise<Progress> {
  const { afterChunk = 0, events: known = [] } = before ?? {};
  const { run, refusals, events, chunks, hasMore } = (await client.runs.progress.query({
    id,
    afterSeq: known.at(-1)?.seq,
    afterChunk,
    largestValue: LARGEST_VALUE,
  })) as Pick<Progress, "run" | "refusals" | "events"> & { hasMore: boolean; chunks: (TextChunk & { id: number })[] };
  const streaming = { ...before?.streaming };
  for (const { at, text } of chunks) streaming[at] = text && (streaming[at] ?? "") + text;
  const all = events.length > 0 ? [...known, ...events] : known;
  const finished = new Set(all.map(({ event }) => event.at));
  const progress = {
    run,
    refusals,
    events: all,
    afterChunk: chunks.at(-1)?.id ?? afterChunk,
    streaming: filterKeys(streaming, (at) => run.status === "running" && !finished.has(at)),
  };
  return hasMore ? readProgress(id, progress) : progress;
}

/** A run as it goes. Each refresh fetches only what is new. */
export function useRun(id: string | undefined): { data: LiveRun | undefined; error: unknown; refetch: () => unknown } {
  useWatch("runId", id);
  const queryKey = [["runs", "progress"], id];
  const progress = useQuery({
    queryKey,
    structuralSharing: false,
    queryFn: id ? () => readProgress(id, queryClient.getQueryData(queryKey)) : skipToken,
  });
  const origin = useQuery(api.runs.origin.queryOptions(id ? { id } : skipToken, { staleTime: "static" })).data as
    | RunOrigin
    | undefined;
  const { run, refusals, events, streaming } = progress.data ?? {};
  const status = run?.status;
  const trace = useMemo(
    () => origin && events && status && buildTrace(origin.outline, events, status),
    [origin, events, status],
  );
  return {
    data: run && refusals && origin && trace && streaming && { run, refusals, origin, trace, streaming },
    error: progress.error,
    refetch: progress.refetch,
  };
}
