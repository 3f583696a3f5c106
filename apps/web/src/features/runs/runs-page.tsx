"use client";
import { RUN_STATUSES } from "@slotwork/core/run";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { ActivityIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ContextSelect } from "@/features/team/context-select";
import { api } from "@/lib/api";
import { capitalized, duration } from "@/lib/format";
import { useSearchParam } from "@/lib/hooks";
import { Time } from "@/ui/display";
import { Select } from "@/ui/form";
import { Link } from "@/ui/link";
import { BY_CURSOR, Empty, Loaded, MoreButton, Page, Table } from "@/ui/page";
import { versionLabel } from "./run-page";
import { StatusBadge } from "./status";

export function RunsPage(): ReactNode {
  const [status, setStatus] = useSearchParam("status");
  const [graphId, setGraphId] = useSearchParam("graph");
  const [context, setContext] = useSearchParam("context");
  const graphs = useQuery(api.graphs.list.queryOptions()).data ?? [];
  const query = useInfiniteQuery(
    api.runs.list.infiniteQueryOptions(
      { status: RUN_STATUSES.find((known) => known === status), graphId, context },
      BY_CURSOR,
    ),
  );
  return (
    <Page title="Runs" lead="Every run of this team, newest first.">
      <div className="flex flex-wrap gap-2 *:w-48">
        <Select
          aria-label="Status"
          value={status ?? ""}
          onValue={setStatus}
          options={[["", "Any status"], ...RUN_STATUSES.map((known) => [known, capitalized(known)] as const)]}
        />
        <Select
          aria-label="Graph"
          value={graphId ?? ""}
          onValue={setGraphId}
          options={[["", "Any graph"], ...graphs.map(({ id, title }) => [id, title] as const)]}
        />
        <ContextSelect aria-label="Context" none="Any context" value={context} onValue={setContext} />
      </div>
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.runs.length === 0 ? (
            <Empty icon={ActivityIcon} title="No runs here">
              {status || graphId || context ? (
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
            <Table headings={["Graph", "Status", "Context", "Started by", "Started", "Took", "Tokens"]}>
              {pages
                .flatMap(({ runs }) => runs)
                .map((run) => (
                  <tr key={run.id} className="relative hover:bg-sunken/60">
                    <td>
                      <Link href={`/runs/${run.id}`} className="font-medium after:absolute after:inset-0">
                        {run.title}
                      </Link>{" "}
                      <span className="ml-1 whitespace-nowrap text-muted text-xs">
                        {versionLabel(run)}
                        {run.rehearsed && " · rehearsal"}
                      </span>
                    </td>
                    <td>
                      <StatusBadge status={run.status} />
                    </td>
                    <td>{run.context}</td>
                    <td className="text-muted">{run.startedBy}</td>
                    <td className="text-muted">
                      <Time iso={run.createdAt} />
                    </td>
                    <td className="whitespace-nowrap text-muted tabular-nums">
                      {run.endedAt && duration(Date.parse(run.endedAt) - Date.parse(run.createdAt))}
                    </td>
                    <td className="text-muted tabular-nums">{run.tokens ? run.tokens.toLocaleString("en") : ""}</td>
                  </tr>
                ))}
            </Table>
          )
        }
      </Loaded>
      <MoreButton query={query} />
    </Page>
  );
}
