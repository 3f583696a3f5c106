"use client";
import type { BatchSummary, RowStatus } from "@slotwork/server/batches";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { DownloadIcon, RotateCwIcon } from "lucide-react";
import Link from "next/link";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useState } from "react";
import { PauseNotice, RehearsalNotice, StatusBadge } from "@/features/runs/status";
import { api } from "@/lib/api";
import { counted } from "@/lib/format";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { cn } from "@/ui/cn";
import { Notice, Segments } from "@/ui/display";
import { ConfirmButton } from "@/ui/overlay";
import { Loaded, Page, Table } from "@/ui/page";
import { BatchProgress } from "./batch-progress";

const PAGE_SIZE = 100;
const LONGEST_TEXT = 400;

function BatchRows({
  batch: { id, columns },
  status,
}: {
  batch: BatchSummary;
  status: RowStatus | undefined;
}): ReactNode {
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
                </td>
              </tr>
            ))}
          </Table>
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
  const cancel = useMutation(api.batches.cancel.mutationOptions());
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
      {!refusals.stop && Boolean(counts.queued ?? counts.running ?? counts.waiting) && (
        <ConfirmButton
          label="Cancel the batch"
          title="Cancel the batch?"
          lead="Rows that have not ended are cancelled for good."
          onConfirm={() => cancel.mutate({ id })}
        />
      )}
      {!refusals.resume && Boolean(counts.failed) && (
        <Button busy={retry.isPending} onClick={() => retry.mutate({ id })}>
          <RotateCwIcon />
          Retry failed rows
        </Button>
      )}
      <Button asChild>
        <a href={`/api/batches/${id}/results`}>
          <DownloadIcon />
          Download CSV
        </a>
      </Button>
    </>
  );
  return (
    <Page
      title={batch.name}
      lead={[`${batch.title}, version ${batch.version}`, batch.context, counted(batch.tokens, "token")]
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
      <BatchRows key={status} batch={batch} status={status || undefined} />
    </Page>
  );
}
