"use client";
import { counted, truncate } from "@slotwork/core/common";
import { printCost } from "@slotwork/core/usage";
import type { RunHeader } from "@slotwork/server/runs";
import { LayersIcon, ListChecksIcon } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { Badge, Time } from "@/ui/display";
import { Link, useNavigate } from "@/ui/link";
import { Loaded, Page } from "@/ui/page";
import { RunActions, RunBody } from "./run-body";
import { canBecomeCase, SaveAsCase } from "./save-as-case";
import { StatusBadge } from "./status";
import { useRun } from "./use-run";

export function versionLabel({
  version,
  graphId,
  caseName,
}: Pick<RunHeader, "version" | "graphId" | "caseName">): string {
  return version ? `Version ${version}` : graphId ? "Draft" : caseName ? "A file" : "Tool call";
}

export function RunPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const navigate = useNavigate();
  const query = useRun(id);
  const canEdit = useCan("edit");
  if (!query.data)
    return (
      <Page narrow title="Run">
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  const { run, trace } = query.data;
  const tokens = trace.usage.input + trace.usage.output;
  const lead = (
    <div className="mt-2 flex flex-wrap items-center gap-x-3 gap-y-1">
      <span role="status">
        <StatusBadge status={run.status} />
      </span>
      <span>{versionLabel(run)}</span>
      {run.caseName && <Badge icon={ListChecksIcon}>Case: {truncate(run.caseName, 40)}</Badge>}
      {run.context && <Badge icon={LayersIcon}>{run.context}</Badge>}
      <span className="wrap-anywhere">
        {run.startedBy}, <Time iso={run.createdAt} />
      </span>
      {tokens > 0 && <span>{counted(tokens, "token")}</span>}
      {run.cost !== 0 && <span>Cost: {printCost(run)}</span>}
      {run.batchId && (
        <Link href={`/jobs/batches/${run.batchId}`} className="link">
          Its batch
        </Link>
      )}
    </div>
  );
  const actions = (
    <>
      {run.graphId && (
        <Button asChild variant="ghost">
          <Link
            href={`/graphs/${run.graphId}?${run.caseName ? `case=${encodeURIComponent(run.caseName)}` : `run=${id}`}`}
          >
            Open the graph
          </Link>
        </Button>
      )}
      {canEdit && canBecomeCase(query.data) && <SaveAsCase run={run} />}
      <RunActions live={query.data} onStarted={(next) => navigate(`/runs/${next}`)} />
    </>
  );
  return (
    <Page narrow title={run.title} lead={lead} actions={actions}>
      <RunBody live={query.data} />
    </Page>
  );
}
