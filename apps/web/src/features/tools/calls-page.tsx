"use client";
import { counted } from "@slotwork/core/common";
import type { CallEntry, LoggedCall } from "@slotwork/server/calls";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { ScrollTextIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { ContextSelect } from "@/features/team/context-select";
import { api } from "@/lib/api";
import { duration } from "@/lib/format";
import { setSearchParams } from "@/lib/hooks";
import { ActivityTabs } from "@/ui/activity-tabs";
import type { Tone } from "@/ui/cn";
import { Badge, ExactTime } from "@/ui/display";
import { CsvButton, DaysFilter, FilterBar, TextFilter, useLocalPeriod, useTextFilters } from "@/ui/filters";
import { Checkbox, Select } from "@/ui/form";
import { BY_CURSOR, Empty, Loaded, MoreButton, Page, Table } from "@/ui/page";
import { CallDialog, keyLabel } from "./call-dialog";

const OUTCOMES: Record<LoggedCall["outcome"], Tone> = {
  ok: "good",
  error: "bad",
  rejected: "rose",
  waiting: "warn",
  unknown: "warn",
};

export function CallsPage(): ReactNode {
  const { outcome, hiddenOnly, ...texts } = useTextFilters(
    "tool",
    "caller",
    "context",
    "apiKeyId",
    "outcome",
    "hiddenOnly",
  );
  const filter = {
    ...texts,
    ...useLocalPeriod(),
    outcome: outcome && Object.hasOwn(OUTCOMES, outcome) ? (outcome as LoggedCall["outcome"]) : undefined,
    hiddenOnly: hiddenOnly === "true",
  };
  const [open, setOpen] = useState<CallEntry>();
  const query = useInfiniteQuery(api.calls.list.infiniteQueryOptions(filter, BY_CURSOR));
  const keys = useQuery(api.keys.list.queryOptions()).data ?? [];
  const attempts = query.data?.pages[0]?.hiddenAttempts;
  return (
    <Page
      title="Call log"
      lead="Every tool call, from runs and from MCP clients."
      actions={<CsvButton route="/api/calls/export" filter={filter} />}
    >
      <ActivityTabs />
      <FilterBar>
        <TextFilter name="tool" label="Tool" />
        <TextFilter name="caller" label="Caller" />
        <ContextSelect
          aria-label="Context"
          none="Any context"
          value={filter.context}
          onValue={(context) => setSearchParams({ context })}
        />
        {(keys.length > 0 || filter.apiKeyId) && (
          <Select
            aria-label="Key"
            value={filter.apiKeyId ?? ""}
            options={[["", "Any key"], ...keys.map(({ id, name }) => [id, name] as const)]}
            onValue={(apiKeyId) => setSearchParams({ apiKeyId })}
          />
        )}
        <Select
          aria-label="Outcome"
          value={filter.outcome ?? ""}
          options={[["", "Any outcome"], ...Object.keys(OUTCOMES)]}
          onValue={(chosen) => setSearchParams({ outcome: chosen })}
        />
        <DaysFilter />
        <div className="ml-auto">
          <Checkbox
            label={`${attempts === undefined ? "Attempts" : counted(attempts, "attempt")} on hidden parameters`}
            checked={filter.hiddenOnly}
            onChecked={(isOn) => setSearchParams({ hiddenOnly: isOn ? "true" : undefined })}
          />
        </div>
      </FilterBar>
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.calls.length === 0 ? (
            <Empty icon={ScrollTextIcon} title="No calls here">
              A call shows up once a run or an MCP client makes it.
            </Empty>
          ) : (
            <Table headings={["Tool", "Outcome", "Context", "Caller", "When", "Took"]}>
              {pages
                .flatMap(({ calls }) => calls as CallEntry[])
                .map((call) => (
                  <tr key={call.id} className="relative hover:bg-sunken/60">
                    <td>
                      <button
                        type="button"
                        className="text-left font-mono text-xs after:absolute after:inset-0"
                        onClick={() => setOpen(call)}
                      >
                        {call.tool}
                      </button>
                    </td>
                    <td className="space-x-1 whitespace-nowrap">
                      <Badge tone={OUTCOMES[call.outcome]}>{call.outcome}</Badge>
                      {call.hiddenAttempts > 0 && <Badge>hidden parameter</Badge>}
                    </td>
                    <td>{call.context}</td>
                    <td className="text-muted">
                      {call.caller}
                      <p className="text-xs">{keyLabel(call)}</p>
                    </td>
                    <td className="text-muted">
                      <ExactTime iso={call.createdAt} />
                    </td>
                    <td className="whitespace-nowrap text-muted tabular-nums">{duration(call.durationMs)}</td>
                  </tr>
                ))}
            </Table>
          )
        }
      </Loaded>
      <MoreButton query={query} />
      {open && <CallDialog call={open} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
