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
  /** True until all the events of a long run have come for the first time. The trace is empty meanwhile. */
  isPartial: boolean;
}

export interface LiveRun extends Pick<Progress, "run" | "refusals" | "streaming" | "isPartial"> {
  origin: RunOrigin;
  trace: Trace;
}

/** A longer value comes shortened, and is fetched whole when someone asks for it. */
const LARGEST_VALUE = 100_000;

async function readProgress(
  id: string,
  before: Progress | undefined,
  onPart: (progress: Progress) => void,
): Promise<Progress> {
  const { afterChunk = 0, events: known = [], isPartial = true } = before ?? {};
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
    isPartial: isPartial && hasMore,
  };
  if (progress.isPartial) onPart(progress);
  return hasMore ? readProgress(id, progress, onPart) : progress;
}

/** A run as it goes. Each refresh fetches only what is new. */
export function useRun(id: string | undefined): { data: LiveRun | undefined; error: unknown; refetch: () => unknown } {
  useWatch("runId", id);
  const queryKey = [["runs", "progress"], id];
  const progress = useQuery({
    queryKey,
    structuralSharing: false,
    queryFn: id
      ? ({ signal }) =>
          readProgress(id, queryClient.getQueryData(queryKey), (part) => {
            signal.throwIfAborted();
            queryClient.setQueryData(queryKey, part);
          })
      : skipToken,
  });
  const origin = useQuery(api.runs.origin.queryOptions(id ? { id } : skipToken, { staleTime: "static" })).data as
    | RunOrigin
    | undefined;
  const { run, refusals, events, streaming, isPartial = true } = progress.data ?? {};
  const status = run?.status;
  const trace = useMemo(
    () =>
      origin &&
      events &&
      status &&
      (isPartial ? buildTrace([], [], status) : buildTrace(origin.outline, events, status)),
    [origin, events, status, isPartial],
  );
  return {
    data: run && refusals && origin && trace && streaming && { run, refusals, origin, trace, streaming, isPartial },
    error: progress.error,
    refetch: progress.refetch,
  };
}
