"use client";
import { counted } from "@slotwork/core/common";
import { printCost, printDollars } from "@slotwork/core/usage";
import type { BatchSummary, RowStatus } from "@slotwork/server/batches";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { RotateCwIcon } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useState } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { PauseNotice, RehearsalNotice, StatusBadge } from "@/features/runs/status";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { cn } from "@/ui/cn";
import { Notice, Segments } from "@/ui/display";
import { CsvButton } from "@/ui/filters";
import { Link } from "@/ui/link";
import { Loaded, Page, Table } from "@/ui/page";
import { BatchProgress } from "./batch-progress";
import { CorrectRowDialog } from "./correct-row";

const PAGE_SIZE = 100;
const LONGEST_TEXT = 400;

function BatchRows({
  batch,
  status,
  mayCorrect,
}: {
  batch: BatchSummary;
  status: RowStatus | undefined;
  mayCorrect: boolean;
}): ReactNode {
  const { id, columns } = batch;
  const [correcting, setCorrecting] = useState<number>();
  // Where each page so far began. Only the last is on show, so a live refresh costs one page.
  const [starts, setStarts] = useState<number[]>([]);
  const query = useQuery(
    api.batches.rows.queryOptions(
      { id, status, afterLine: starts.at(-1), limit: PAGE_SIZE, longestText: LONGEST_TEXT },
      { placeholderData: keepPreviousData },
    ),
  );
  return (
    <Loaded query={query}>
      {(rows) => (
        <>
          <Table headings={["Row", ...columns.map((column) => column || "–"), "Status", "Result"]}>
            {rows.map(({ line, cells, runId, output, error, ...row }) => (
              <tr key={line}>
                <td>
                  {runId ? (
                    <Link href={`/runs/${runId}`} className="link">
                      {line}
                    </Link>
                  ) : (
                    line
                  )}
                </td>
                {[...cells.entries()].map(([column, cell]) => (
                  <td key={column} className="max-w-48 truncate">
                    {cell}
                  </td>
                ))}
                <td>
                  <StatusBadge status={row.status} />
                </td>
                <td className={cn("w-full min-w-56", error && "text-bad")}>
                  <p className="wrap-anywhere line-clamp-2">{error || output}</p>
                  {mayCorrect && !runId && (
                    <Button small className="mt-1" onClick={() => setCorrecting(line)}>
                      Correct row {line}
                    </Button>
                  )}
                </td>
              </tr>
            ))}
          </Table>
          {correcting !== undefined && (
            <CorrectRowDialog batch={batch} line={correcting} onClose={() => setCorrecting(undefined)} />
          )}
          <div className="flex justify-center gap-2">
            {starts.length > 0 && <Button onClick={() => setStarts(starts.slice(0, -1))}>Earlier rows</Button>}
            {rows.length === PAGE_SIZE && (
              <Button onClick={() => setStarts([...starts, rows.at(-1)?.line ?? 0])}>Later rows</Button>
            )}
          </div>
        </>
      )}
    </Loaded>
  );
}

export function BatchPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const query = useQuery(api.batches.get.queryOptions({ id }));
  const cancel = useMutation(api.batches.cancel.mutationOptions(SHOWS_OWN_ERROR));
  const retry = useMutation(api.batches.retry.mutationOptions());
  const [status, setStatus] = useState<RowStatus | "">("");
  const canRun = useCan("run");
  const batch = query.data;
  if (!batch)
    return (
      <Page title="Batch">
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  const { counts, refusals } = batch;
  const actions = (
    <>
      {!refusals.stop && Boolean(counts.queued ?? counts.running ?? counts.waiting ?? batch.stoppedByBudget) && (
        <ConfirmButton
          label="Cancel the batch"
          title="Cancel the batch?"
          lead="Rows that have not ended, or that a budget stopped, are cancelled for good."
          onConfirm={() => cancel.mutateAsync({ id })}
        />
      )}
      {!refusals.resume && Boolean(counts.failed) && (
        <Button busy={retry.isPending} onClick={() => retry.mutate({ id })}>
          <RotateCwIcon />
          Retry failed rows
        </Button>
      )}
      <CsvButton route={`/api/batches/${id}/results`} />
    </>
  );
  return (
    <Page
      title={batch.name}
      lead={[
        `${batch.title}, ${batch.version ? `version ${batch.version}` : "a draft"}`,
        batch.context,
        counted(batch.tokens, "token"),
        batch.cost !== 0 && `cost${batch.estimatedRest === 0 ? "" : " so far"}: ${printCost(batch)}`,
        batch.estimatedRest && `about ${printDollars(batch.estimatedRest)} for the rest`,
      ]
        .filter(Boolean)
        .join(" · ")}
      actions={<div className="flex flex-wrap items-center gap-2">{actions}</div>}
    >
      {batch.rehearsed && <RehearsalNotice />}
      {batch.pause && <PauseNotice pause={batch.pause} what="batch" />}
      {canRun && refusals.resume && Boolean(counts.failed) && (
        <Notice>You cannot retry the failed rows. {refusals.resume}</Notice>
      )}
      <BatchProgress batch={batch} />
      <Segments
        label="Rows"
        value={status}
        onValue={setStatus}
        options={[
          ["", `All ${batch.total}`],
          ...Object.entries(counts).map(([name, count]) => [name as RowStatus, `${count} ${name}`] as const),
        ]}
      />
      <BatchRows
        key={status}
        batch={batch}
        status={status || undefined}
        mayCorrect={!refusals.resume && batch.parameters !== null}
      />
    </Page>
  );
}
