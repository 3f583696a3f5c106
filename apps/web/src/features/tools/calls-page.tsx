"use client";
import type { CallEntry, CallFilter, LoggedCall } from "@slotwork/server/calls";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { ScrollTextIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { ContextSelect } from "@/features/team/context-select";
import { api } from "@/lib/api";
import { counted, duration } from "@/lib/format";
import { useDebounced } from "@/lib/hooks";
import type { Tone } from "@/ui/cn";
import { Badge, Time } from "@/ui/display";
import { Checkbox, Input, Select } from "@/ui/form";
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
  const [filter, setFilter] = useState<CallFilter>({});
  const [open, setOpen] = useState<CallEntry>();
  const query = useInfiniteQuery(api.calls.list.infiniteQueryOptions(useDebounced(filter), BY_CURSOR));
  const keys = useQuery(api.keys.list.queryOptions()).data ?? [];
  const narrow = (fields: CallFilter): void => setFilter({ ...filter, ...fields });
  const attempts = query.data?.pages[0]?.hiddenAttempts ?? 0;
  return (
    <Page title="Call log" lead="Every tool call, from runs and from MCP clients.">
      <div className="flex flex-wrap items-center gap-2 [&>.control]:w-40">
        <Input
          type="search"
          aria-label="Tool"
          placeholder="Tool"
          maxLength={300}
          onChange={(event) => narrow({ tool: event.target.value })}
        />
        <Input
          type="search"
          aria-label="Caller"
          placeholder="Caller"
          maxLength={300}
          onChange={(event) => narrow({ caller: event.target.value })}
        />
        <ContextSelect
          aria-label="Context"
          none="Any context"
          value={filter.context}
          onValue={(context) => narrow({ context })}
        />
        {keys.length > 0 && (
          <Select
            aria-label="Key"
            options={[["", "Any key"], ...keys.map(({ id, name }) => [id, name] as const)]}
            onValue={(apiKeyId) => narrow({ apiKeyId: apiKeyId || undefined })}
          />
        )}
        <Select
          aria-label="Outcome"
          options={[["", "Any outcome"], ...Object.keys(OUTCOMES)]}
          onValue={(outcome) => narrow({ outcome: (outcome || undefined) as CallFilter["outcome"] })}
        />
        <div className="ml-auto">
          <Checkbox
            label={`${counted(attempts, "attempt")} on hidden parameters`}
            checked={filter.hiddenOnly ?? false}
            onChecked={(hiddenOnly) => narrow({ hiddenOnly })}
          />
        </div>
      </div>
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
                      <Time iso={call.createdAt} />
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
