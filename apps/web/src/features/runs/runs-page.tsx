"use client";
import { counted } from "@slotwork/core/common";
import { printCost } from "@slotwork/core/usage";
import type { RunRow } from "@slotwork/server/runs";
import { useInfiniteQuery } from "@tanstack/react-query";
import { ActivityIcon } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/lib/api";
import { duration } from "@/lib/format";
import { useScrollKept } from "@/lib/use-scroll-kept";
import { ActivityTabs } from "@/ui/activity-tabs";
import { ExactTime, Notice } from "@/ui/display";
import { Link } from "@/ui/link";
import { BY_CURSOR, Empty, Loaded, MoreButton, Page, Table } from "@/ui/page";
import { RunFilters, SOURCE_NAMES, useRunFilter } from "./run-filters";
import { versionLabel } from "./run-page";
import { StatusBadge } from "./status";

const INDEXING_REFRESH_MS = 2000;

function Row({ run }: { run: RunRow }): ReactNode {
  const hasUsage = run.tokens > 0 || run.cost !== 0;
  return (
    <tr className="relative align-top hover:bg-sunken/60">
      <td className="min-w-56">
        <Link href={`/runs/${run.id}`} className="font-medium after:absolute after:inset-0">
          {run.title}
        </Link>{" "}
        <span className="ml-1 whitespace-nowrap text-muted text-xs">
          {versionLabel(run)}
          {run.rehearsed && " · rehearsal"}
        </span>
        <p className="wrap-anywhere line-clamp-1 text-muted text-xs">{run.inputsText}</p>
        <p className="wrap-anywhere line-clamp-2 text-bad text-xs">{run.errorText}</p>
      </td>
      <td>
        <StatusBadge status={run.status} />
      </td>
      <td>{run.context}</td>
      <td className="text-muted">
        {run.startedBy}
        <p className="text-xs">{run.source && SOURCE_NAMES[run.source]}</p>
      </td>
      <td className="text-muted">
        <ExactTime iso={run.createdAt} />
      </td>
      <td className="whitespace-nowrap text-muted tabular-nums">
        {run.endedAt && duration(Date.parse(run.endedAt) - Date.parse(run.createdAt))}
      </td>
      <td className="whitespace-nowrap text-muted tabular-nums">
        {hasUsage && printCost(run)}
        {hasUsage && <p className="text-xs">{counted(run.tokens, "token")}</p>}
      </td>
    </tr>
  );
}

export function RunsPage(): ReactNode {
  const filter = useRunFilter();
  const query = useInfiniteQuery(
    api.runs.list.infiniteQueryOptions(filter, {
      ...BY_CURSOR,
      refetchInterval: ({ state }) => state.data?.pages[0]?.isIndexing === true && INDEXING_REFRESH_MS,
    }),
  );
  useScrollKept(query.data !== undefined);
  return (
    <Page title="Runs" lead="Every run of this team, newest first.">
      <ActivityTabs />
      <RunFilters filter={filter} />
      {query.data?.pages[0]?.isIndexing && (
        <Notice>Some runs cannot be searched yet. This list grows as they are read.</Notice>
      )}
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.runs.length === 0 ? (
            <Empty icon={ActivityIcon} title="No runs here">
              {Object.values(filter).some(Boolean) ? (
                "None matches these filters."
              ) : (
                <p>
                  Run a{" "}
                  <Link href="/" className="link">
                    graph
                  </Link>{" "}
                  and it shows up here.
                </p>
              )}
            </Empty>
          ) : (
            <Table headings={["Graph", "Status", "Context", "Started by", "Started", "Took", "Cost"]}>
              {pages
                .flatMap(({ runs }) => runs)
                .map((run) => (
                  <Row key={run.id} run={run} />
                ))}
            </Table>
          )
        }
      </Loaded>
      <MoreButton query={query} />
    </Page>
  );
}
