"use client";
import { counted } from "@slotwork/core/common";
import type { Period, UsageReport, UsageRow } from "@slotwork/core/usage";
import { dayAfter, dayOf, firstOfMonth, USAGE_GROUPINGS } from "@slotwork/core/usage";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChartColumnIcon } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/lib/api";
import { capitalized } from "@/lib/format";
import { setSearchParams } from "@/lib/hooks";
import { useCould } from "@/lib/session";
import { ActivityTabs } from "@/ui/activity-tabs";
import { Notice, Segments } from "@/ui/display";
import { CsvButton, DaysFilter, FilterBar, isReversed, useDays, useTextFilters } from "@/ui/filters";
import { Link } from "@/ui/link";
import { Empty, Loaded, Page } from "@/ui/page";
import { Budgets } from "./budgets";
import type { MeasureName } from "./measures";
import { MEASURES } from "./measures";
import { UsageChart } from "./usage-chart";
import { labelOf, UsageTable } from "./usage-table";

const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];

function Overview({ days, shown, row }: { days: UsageReport; shown: MeasureName; row?: UsageRow }): ReactNode {
  const by = row && days.only?.by;
  const of = by && labelOf(by, row);
  const runs = by && by !== "model" && row.key && { [by]: row.graphId ?? row.key };
  return (
    <section aria-label="Over time" className="card flex flex-col gap-4 p-4">
      <div className="grid grid-cols-2 gap-2 md:grid-cols-4">
        {MEASURE_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === shown}
            onClick={() => setSearchParams({ show: name })}
            className="rounded-lg px-3 py-2 text-left hover:bg-sunken/60 aria-pressed:bg-sunken"
          >
            <span className="eyebrow block">{MEASURES[name].label}</span>{" "}
            <span className="font-semibold text-xl tabular-nums">{MEASURES[name].print(days.total)}</span>
          </button>
        ))}
      </div>
      <UsageChart report={days} measure={MEASURES[shown]} />
      <p className="wrap-anywhere text-muted text-xs">
        {days.from} to {days.to}, in UTC. {of && `Only ${of}. `}
        {of && (
          <button type="button" className="link" onClick={() => setSearchParams({ only: undefined })}>
            Show all
          </button>
        )}
        {runs && (
          <Link href={`/runs?${new URLSearchParams(runs)}`} className="link ml-3">
            Open its runs
          </Link>
        )}
      </p>
    </section>
  );
}

function MonthChoice({ period }: { period: Period }): ReactNode {
  const to = dayAfter(firstOfMonth(dayOf(Date.now())), -1);
  const months = { this: { from: undefined, to: undefined }, last: { from: firstOfMonth(to), to } };
  const shown = (["this", "last"] as const).find(
    (name) => months[name].from === period.from && months[name].to === period.to,
  );
  return (
    <Segments<"this" | "last" | "">
      label="Month"
      value={shown ?? ""}
      options={[
        ["this", "This month"],
        ["last", "Last month"],
      ]}
      onValue={(name) => name && setSearchParams(months[name])}
    />
  );
}

export function UsagePage(): ReactNode {
  const period = useDays();
  const chosen = useTextFilters("by", "show", "only");
  const by = USAGE_GROUPINGS.find((known) => known === chosen.by) ?? "graph";
  const keep = { placeholderData: keepPreviousData, enabled: !isReversed(period) };
  const table = useQuery(api.usage.report.queryOptions({ ...period, by }, keep));
  const row = table.data?.by === by ? table.data.rows.find(({ key }) => `${by}:${key}` === chosen.only) : undefined;
  const only = row && by !== "day" ? { by, key: row.key } : undefined;
  const days = useQuery(api.usage.report.queryOptions({ ...period, by: "day", only }, keep));
  const unpriced = table.data?.total.unpricedCalls ?? 0;
  const wasAdmin = useCould("administer");
  return (
    <Page
      title="Usage"
      lead="What this team's runs used, and what that cost in US dollars."
      actions={<CsvButton route="/api/usage/export" filter={{ ...period, by }} />}
    >
      <ActivityTabs />
      <FilterBar>
        <Segments
          label="Break down by"
          value={by}
          options={USAGE_GROUPINGS.map((grouping) => [grouping, capitalized(grouping)])}
          onValue={(grouping) => setSearchParams({ by: grouping, only: undefined })}
        />
        <DaysFilter />
        <MonthChoice period={period} />
      </FilterBar>
      {unpriced > 0 && (
        <Notice tone="warn">
          The cost of {counted(unpriced, "model call")} is unknown: the model had no price, or its provider counted no
          tokens. Prices are set under{" "}
          <Link href="/connections" className="link">
            Connections
          </Link>
          , and hold from then on.
        </Notice>
      )}
      {!isReversed(period) && (
        <Loaded query={table}>
          {(report) =>
            report.total.runs + report.total.calls === 0 ? (
              <Empty icon={ChartColumnIcon} title={`Nothing was used from ${report.from} to ${report.to}`} />
            ) : (
              <div aria-busy={table.isPlaceholderData} className="flex flex-col gap-5 aria-busy:opacity-50">
                <Loaded query={{ ...days, isPlaceholderData: days.isPlaceholderData && !table.isPlaceholderData }}>
                  {(byDay) => (
                    <Overview
                      days={byDay}
                      shown={MEASURE_NAMES.find((name) => name === chosen.show) ?? "cost"}
                      row={row}
                    />
                  )}
                </Loaded>
                <UsageTable report={report} chosen={row} />
              </div>
            )
          }
        </Loaded>
      )}
      {wasAdmin && <Budgets />}
    </Page>
  );
}
