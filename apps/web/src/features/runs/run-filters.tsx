import type { RunSource } from "@slotwork/core/run";
import { RUN_SOURCES, RUN_STATUSES } from "@slotwork/core/run";
import type { RunFilter } from "@slotwork/server/runs";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ContextSelect } from "@/features/team/context-select";
import { api } from "@/lib/api";
import { capitalized } from "@/lib/format";
import { setSearchParams } from "@/lib/hooks";
import { DaysFilter, FilterBar, TextFilter, useLocalPeriod, useTextFilters } from "@/ui/filters";
import { Select } from "@/ui/form";

export const SOURCE_NAMES: Record<RunSource, string> = {
  page: "By hand",
  api: "API",
  mcp: "MCP client",
  batch: "Batch",
  schedule: "Schedule",
  webhook: "Webhook",
};

type Filter = Omit<RunFilter, "limit" | "cursor">;

export function useRunFilter(): Filter {
  const { q, status, graph, context, person, source } = useTextFilters(
    "q",
    "status",
    "graph",
    "context",
    "person",
    "source",
  );
  return {
    search: q,
    status: RUN_STATUSES.find((known) => known === status),
    graphId: graph,
    context,
    startedBy: person,
    source: RUN_SOURCES.find((known) => known === source),
    ...useLocalPeriod(),
  };
}

export function RunFilters({ filter }: { filter: Filter }): ReactNode {
  const graphs = useQuery(api.graphs.list.queryOptions()).data ?? [];
  const archived = useQuery(api.graphs.list.queryOptions({ archived: true })).data ?? [];
  const members = useQuery(api.members.list.queryOptions()).data ?? [];
  const choice = (
    label: string,
    name: string,
    value: string | undefined,
    options: (readonly [string, string])[],
  ): ReactNode => (
    <Select
      aria-label={label}
      value={value ?? ""}
      options={options}
      onValue={(chosen) => setSearchParams({ [name]: chosen })}
    />
  );
  const people = new Set([...members.map(({ email }) => email), filter.startedBy ?? []].flat());
  return (
    <div className="flex flex-col gap-2">
      <TextFilter name="q" label="Search runs" placeholder="Search inputs, outputs and errors" />
      <FilterBar>
        {choice("Status", "status", filter.status, [
          ["", "Any status"],
          ...RUN_STATUSES.map((known) => [known, capitalized(known)] as const),
        ])}
        {choice("Graph", "graph", filter.graphId, [
          ["", "Any graph"],
          ...graphs.map(({ id, title }) => [id, title] as const),
          ...archived.map(({ id, title }) => [id, `${title} (archived)`] as const),
        ])}
        <ContextSelect
          aria-label="Context"
          none="Any context"
          value={filter.context}
          onValue={(context) => setSearchParams({ context })}
        />
        {choice("Person", "person", filter.startedBy, [
          ["", "Anyone"],
          ...[...people].map((email) => [email, email] as const),
        ])}
        {choice("Started through", "source", filter.source, [["", "Started any way"], ...Object.entries(SOURCE_NAMES)])}
        <DaysFilter />
      </FilterBar>
    </div>
  );
}
