"use client";
import { hasEnded } from "@slotwork/core/run";
import { useMutation, useQuery } from "@tanstack/react-query";
import { RocketIcon } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { ArchivedNotice } from "@/features/graphs/archived-notice";
import { ContextSelect, usePolicy, useShownDefault } from "@/features/team/context-select";
import { ValuesForm } from "@/features/values/values-form";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useSearchParam } from "@/lib/hooks";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { Labelled } from "@/ui/form";
import { Link } from "@/ui/link";
import { Empty, Loaded, Page, Panel } from "@/ui/page";
import { RunActions, RunBody, WhatRan } from "./run-body";
import { useRun } from "./use-run";

function StartForm({
  graphId,
  version,
  context,
  onStarted,
}: {
  graphId: string;
  version: number;
  context?: string;
  onStarted: (id: string) => void;
}): ReactNode {
  const defaultContext = useShownDefault();
  const { mutateAsync } = useMutation(
    api.runs.start.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: ({ id }) => onStarted(id) }),
  );
  return (
    <ValuesForm
      fields={[]}
      action="Start"
      onSubmit={useCan("run") ? () => mutateAsync({ graphId, version, context, defaultContext }) : undefined}
    />
  );
}

/** For colleagues who use a published graph and need not see how it is made. */
export function RunOnlyPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const [runId, setRunId] = useSearchParam("run");
  const [context, setContext] = useSearchParam("context");
  const graph = useQuery(api.graphs.version.queryOptions({ id }));
  const live = useRun(runId);
  const hasContexts = (usePolicy()?.contexts.length ?? 0) > 0;
  const { document, version, archived } = graph.data ?? {};
  const actions = live.data && (
    <>
      <WhatRan live={live.data} />
      <RunActions live={live.data} onStarted={setRunId} />
      {hasEnded(live.data.run.status) && (
        <Button variant="primary" onClick={() => setRunId(undefined)}>
          New run
        </Button>
      )}
    </>
  );
  return (
    <Page
      narrow
      title={document ? document.title || document.name : "Run"}
      lead={document?.description}
      actions={actions}
    >
      <Loaded query={graph}>
        {() =>
          !version ? (
            <Empty icon={RocketIcon} title="This graph is not published yet">
              <Link href={`/graphs/${id}`} className="link">
                Open its draft
              </Link>
            </Empty>
          ) : runId ? (
            <Loaded query={live}>{(data) => <RunBody brief live={data} />}</Loaded>
          ) : archived ? (
            <ArchivedNotice />
          ) : (
            <Panel title={`Version ${version}`} lead="It asks for what it needs as it goes.">
              {hasContexts && (
                <Labelled label="Context" className="max-w-xs">
                  <ContextSelect value={context} onValue={setContext} />
                </Labelled>
              )}
              <StartForm graphId={id} version={version} context={context} onStarted={setRunId} />
            </Panel>
          )
        }
      </Loaded>
    </Page>
  );
}
