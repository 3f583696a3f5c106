import type { CaseReport, CaseSide } from "@slotwork/server/case-reports";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useStore } from "zustand";
import type { Autosave } from "@/features/editor/state/autosave";
import type { Editor } from "@/features/editor/state/store";
import { api, client } from "@/lib/api";

/** What the draft is set beside. */
export type Rival = { version: "live" } | { model: string } | { context: string } | undefined;

export interface CaseRunner {
  /** The graph's newest report, whoever started it. */
  report: CaseReport | undefined;
  /** The draft has changed since that was started. */
  isStale: boolean;
  rival: Rival;
  setRival: (rival: Rival) => void;
  times: number;
  setTimes: (times: number) => void;
  /** With no name, every case. */
  start: (name?: string) => void;
  /** Set while no other start makes sense. */
  isBusy: boolean;
  /** The rival lacks its model or its context. */
  isIncomplete: boolean;
}

const POLL_MS = 700;

export function sideTitle({ version, model, context }: CaseSide): string {
  return model ?? (context ? `In ${context}` : version ? `Version ${version}` : "Draft");
}

export function useCaseRunner(editor: Editor, autosave: Autosave): CaseRunner {
  const { id: graphId, isPublished } = editor.state;
  const isSaved = useStore(editor.store, ({ saving }) => saving === "saved");
  const [rival, setRival] = useState<Rival>(isPublished ? { version: "live" } : undefined);
  const [times, setTimes] = useState(1);
  const latest = useQuery(
    api.cases.latest.queryOptions(
      { graphId },
      { refetchInterval: ({ state }) => state.data?.report?.isDone === false && POLL_MS },
    ),
  );
  const start = useMutation({
    mutationFn: async (name?: string) => {
      await autosave.requireRunnable();
      const { revision } = editor.state;
      await client.cases.start.mutate({
        graphId,
        revision,
        times,
        only: name ? [name] : undefined,
        sides: rival ? [{}, rival] : [{}],
      });
      // The last report must not pass for this one's meanwhile.
      await latest.refetch();
    },
  });
  const report = (latest.data?.report ?? undefined) as CaseReport | undefined;
  return {
    report: start.isPending ? undefined : report,
    isStale: report !== undefined && (!isSaved || report.sides[0]?.digest !== latest.data?.draftDigest),
    rival,
    setRival,
    times,
    setTimes,
    start: (name) => start.mutate(name),
    isBusy: start.isPending || report?.isDone === false,
    isIncomplete: Object.values(rival ?? {}).some((value) => value.trim() === ""),
  };
}
