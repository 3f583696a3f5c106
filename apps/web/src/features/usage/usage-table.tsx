import type { UsageGrouping, UsageReport, UsageRow } from "@slotwork/core/usage";
import { printCost } from "@slotwork/core/usage";
import type { ReactNode } from "react";
import { capitalized } from "@/lib/format";
import { setSearchParams } from "@/lib/hooks";
import { Table } from "@/ui/page";

export function labelOf(by: UsageGrouping, { key, title }: Pick<UsageRow, "key" | "title">): string {
  return title ?? (key || `No ${by}`);
}

function Tokens({ count, part, kind }: { count: number; part: number; kind: string }): ReactNode {
  return (
    <td className="whitespace-nowrap">
      {count.toLocaleString("en")}
      {part > 0 && <p className="text-muted text-xs">{`${part.toLocaleString("en")} ${kind}`}</p>}
    </td>
  );
}

/** Choosing a row narrows the chart to it. */
export function UsageTable({ report: { by, rows }, chosen }: { report: UsageReport; chosen?: UsageRow }): ReactNode {
  return (
    <Table
      headings={[
        capitalized(by),
        "Runs",
        by === "model" ? "Failed calls" : "Failures",
        "Model calls",
        "Tokens in",
        "Tokens out",
        "Cost",
      ]}
    >
      {rows.map((row) => (
        <tr key={row.key} className="relative align-top tabular-nums has-aria-pressed:bg-sunken">
          <td className="wrap-anywhere min-w-40 font-medium">
            {by === "day" ? (
              row.key
            ) : (
              <button
                type="button"
                aria-pressed={row === chosen}
                className="text-left after:absolute after:inset-0"
                onClick={() => setSearchParams({ only: row === chosen ? undefined : `${by}:${row.key}` })}
              >
                {labelOf(by, row)}
              </button>
            )}
            {row.title && <p className="font-mono font-normal text-muted text-xs">{row.key}</p>}
          </td>
          {[...[row.runs, row.failures, row.calls].entries()].map(([column, count]) => (
            <td key={column}>{count.toLocaleString("en")}</td>
          ))}
          <Tokens count={row.inputTokens} part={row.cachedTokens} kind="cached" />
          <Tokens count={row.outputTokens} part={row.reasoningTokens} kind="reasoning" />
          <td className="whitespace-nowrap">{printCost(row)}</td>
        </tr>
      ))}
    </Table>
  );
}
