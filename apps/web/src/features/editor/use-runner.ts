import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import type { Autosave } from "@/features/editor/state/autosave";
import type { Editor } from "@/features/editor/state/store";
import { useRun } from "@/features/runs/use-run";
import { useShownDefault } from "@/features/team/context-select";
import { api, client, issuesOfError } from "@/lib/api";
import { useLatest, useSearchParam } from "@/lib/hooks";
import { useSession } from "@/lib/session";

export interface Runner {
  /** Runs the open graph or subgraph, or with `stepId` one step of it. */
  start: (trial?: { useSamples: boolean; stepId?: string }) => void;
  show: (runId: string) => void;
  isStarting: boolean;
  context: string | undefined;
  setContext: (context: string | undefined) => void;
}

/** Starts runs of the draft, and puts the one in the address, or else this person's last, on the canvas. */
export function useRunner(editor: Editor, autosave: Autosave): Runner {
  const [runId, show] = useSearchParam("run");
  const [context, setContext] = useSearchParam("context");
  const { email } = useSession();
  const defaultContext = useShownDefault();
  const recent = useQuery(api.runs.list.queryOptions({ graphId: editor.state.id, limit: 20 }, { enabled: !runId }));
  const { data } = useRun(
    runId ?? recent.data?.runs.find(({ startedBy, version }) => startedBy === email && version === null)?.id,
  );
  const live = useLatest(data);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `data` is a new object each time, and these are its parts.
  useEffect(() => editor.set({ run: live.current }), [editor, live, data?.run, data?.trace, data?.streaming]);
  // A step that was tried alone has no outputs for the next try to build on.
  const lastWhole = useRef<string>(undefined);
  const start = useMutation({
    mutationFn: async (trial?: { useSamples: boolean; stepId?: string }) => {
      await autosave.requireRunnable();
      const { id, scopeId, revision } = editor.state;
      if (data && !data.origin.trialStepId) lastWhole.current = data.run.id;
      return client.runs.start.mutate({
        graphId: id,
        version: "draft",
        revision,
        context,
        defaultContext,
        subgraph: scopeId || undefined,
        useSamples: trial?.useSamples,
        trial: trial?.stepId ? { stepId: trial.stepId, afterRunId: lastWhole.current } : undefined,
      });
    },
    // The context is chosen there.
    onError: (error) => issuesOfError(error).some(({ path }) => path[0] === "context") && editor.set({ tab: "run" }),
    onSuccess: ({ id }) => {
      show(id);
      editor.set({ tab: "run", run: undefined });
    },
  });
  return { start: (trial) => start.mutate(trial), show, isStarting: start.isPending, context, setContext };
}
