import type { CaseVerdict, Refusals } from "@slotwork/core/run";
import { everyNode, hasEnded, isOutermostQuestion, START_ADDRESS } from "@slotwork/core/run";
import { dataOfParts } from "@slotwork/core/template";
import type { RunView } from "@slotwork/server/runs";
import { useMutation } from "@tanstack/react-query";
import { RotateCwIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { ArgumentList, PartsView } from "@/features/values/parts-view";
import { api } from "@/lib/api";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { CopyButton, Folded, Notice } from "@/ui/display";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/page";
import { CaseChecks } from "./case-checks";
import { editsOf } from "./node-details";
import { RequestCard } from "./request-card";
import { PauseNotice, RehearsalNotice } from "./status";
import { SteadyRequests } from "./steady-requests";
import { Timeline } from "./timeline";
import { TraceTree } from "./trace-view";
import type { LiveRun } from "./use-run";

const SETTLE_MS = 1500;

/** True for a moment after a run ends, when a click that was meant for "Cancel run" would land on "Run again". */
function useJustEnded(isEnded: boolean): boolean {
  const [wasEnded, setWasEnded] = useState(isEnded);
  useEffect(() => {
    const timer = setTimeout(() => setWasEnded(isEnded), isEnded ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [isEnded]);
  return isEnded && !wasEnded;
}

export function RunActions({
  live: { run, refusals },
  small,
  showsDraft,
  onStarted,
}: {
  live: LiveRun;
  small?: boolean;
  /** Elsewhere, a draft that has changed is not run unseen. */
  showsDraft?: boolean;
  onStarted: (id: string) => void;
}): ReactNode {
  const cancel = useMutation(api.runs.cancel.mutationOptions());
  const again = useMutation(api.runs.again.mutationOptions({ onSuccess: ({ id }) => onStarted(id) }));
  const justEnded = useJustEnded(hasEnded(run.status));
  const { id } = run;
  if (hasEnded(run.status) ? refusals.repeat : refusals.stop) return null;
  if (!hasEnded(run.status))
    return (
      <Button small={small} busy={cancel.isPending} onClick={() => cancel.mutate({ id })}>
        Cancel run
      </Button>
    );
  return (
    run.graphId && (
      <Button
        small={small}
        busy={again.isPending}
        disabled={justEnded}
        title={`${run.version ? "This version" : "The draft as it is now"}, with the same answers, in your name, and with no assignee, deadline or report`}
        onClick={() => again.mutate({ id, inSameContext: true, onSameDraft: !showsDraft })}
      >
        <RotateCwIcon />
        Run again
      </Button>
    )
  );
}

/** What ran, and so what Run again repeats, for a page that shows another choice beside it. */
export function WhatRan({ live: { run } }: { live: LiveRun }): ReactNode {
  return (
    <p className="wrap-anywhere self-center text-muted text-xs">
      {run.version ? `Version ${run.version}` : "The draft"}, {run.context ? `in ${run.context}` : "no context"}
    </p>
  );
}

function Failure({
  id,
  error,
  refusals: { resume: refusal, stop },
}: {
  id: string;
  error: NonNullable<RunView["error"]>;
  refusals: Refusals;
}): ReactNode {
  const retry = useMutation(api.runs.retry.mutationOptions());
  const cancel = useMutation(api.runs.cancel.mutationOptions());
  return (
    <Notice tone="bad">
      <p className="font-semibold">“{error.step}” failed</p>
      <p>{error.cause}</p>
      <p className="mt-1">{error.fix}</p>
      {useCan("run") && refusal && <p className="mt-1">You cannot retry it. {refusal}</p>}
      <div className="mt-2 flex gap-2 empty:hidden">
        {!refusal && (
          <Button small busy={retry.isPending} onClick={() => retry.mutate({ id })}>
            Retry from this step
          </Button>
        )}
        {error.budget && !stop && (
          <Button small busy={cancel.isPending} onClick={() => cancel.mutate({ id })}>
            Cancel it for good
          </Button>
        )}
        {error.fix.includes("Usage page") && (
          <Button small asChild>
            <Link href="/usage">Open Usage</Link>
          </Button>
        )}
        {error.fix.includes("Connections page") && (
          <Button small asChild>
            <Link href="/connections">Open Connections</Link>
          </Button>
        )}
      </div>
    </Notice>
  );
}

/** A run's questions, result and steps. With `brief`, the steps are folded away. */
export function RunBody({
  live: { run, refusals, origin, trace, streaming, isPartial },
  brief,
}: {
  live: LiveRun;
  brief?: boolean;
}): ReactNode {
  const steps = (
    <div className="card p-2">
      <TraceTree runId={run.id} nodes={trace.steps} streaming={streaming} />
      {trace.steps.length === 0 && (
        <p className="p-2 text-muted">{isPartial ? "Loading the steps…" : "No step has run."}</p>
      )}
    </div>
  );
  // A start that met the gate again may have got other values than it was stored with.
  const start = trace.steps.find(({ at }) => at === START_ADDRESS)?.call;
  const last = run.caseName && run.status === "succeeded" ? trace.steps.at(-1) : undefined;
  const verdict = last?.output && (dataOfParts(last.output) as unknown as Partial<CaseVerdict>);
  const nodes = everyNode(trace.steps);
  const answers = nodes.flatMap((node) => node.answers.filter(({ at }) => isOutermostQuestion(at)));
  const inputs = Object.assign({}, start?.effective ?? origin.inputs, ...answers.map(({ answer }) => answer.values));
  const unanswered = hasEnded(run.status) ? nodes.filter(({ call }) => call?.isUnanswered) : [];
  return (
    <div className="flex min-w-0 flex-col gap-4">
      {trace.rehearsed && <RehearsalNotice />}
      {run.pause && <PauseNotice pause={run.pause} what="run" />}
      <SteadyRequests key={run.id} requests={run.requests}>
        {(request) => <RequestCard request={request} refusals={refusals} />}
      </SteadyRequests>
      {brief && run.status === "cancelled" && <Notice>This run was cancelled.</Notice>}
      {run.error && <Failure id={run.id} error={run.error} refusals={refusals} />}
      {unanswered.length > 0 && (
        <Notice tone="warn">
          A write to {[...new Set(unanswered.map(({ title }) => title))].join(", ")} was sent, and no result came before
          the run ended. It may have taken effect.
        </Notice>
      )}
      {verdict?.checks && (
        <Panel title={verdict.checks.every(({ passed }) => passed) ? "The case passed" : "The case failed"}>
          <CaseChecks checks={verdict.checks} />
        </Panel>
      )}
      {run.output && (
        <Panel title="Output" aside={<CopyButton text={run.output.text} label="Copy the output" className="-m-2" />}>
          <PartsView parts={run.output.parts} />
        </Panel>
      )}
      {brief && (run.status === "waiting" || hasEnded(run.status)) ? (
        <Folded title="Steps">{steps}</Folded>
      ) : (
        <section aria-label="Steps">{steps}</section>
      )}
      {!brief && trace.steps.length > 0 && (
        <Folded title="Timeline">
          <Timeline run={run} trace={trace} />
        </Folded>
      )}
      {Object.keys(inputs).length > 0 && (
        <Folded title="Inputs">
          <ArgumentList
            values={inputs}
            origins={start?.origins ?? origin.origins}
            edits={start && editsOf(start)}
            caller="given at the start"
          />
        </Folded>
      )}
    </div>
  );
}
