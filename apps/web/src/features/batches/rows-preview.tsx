import { counted, own, truncate } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { isDate, spellingAsRead } from "@slotwork/core/parameter";
import type { BatchPreview } from "@slotwork/server/batches";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { printValue } from "@/features/values/draft";
import { api } from "@/lib/api";
import { Notice } from "@/ui/display";
import { Table } from "@/ui/page";

const LONGEST_DEFAULT = 80;

function defaultsInForce(fields: readonly Field[], columns: BatchPreview["columns"]): string[] {
  return fields.flatMap((field) => {
    if (field.default === undefined) return [];
    const value = truncate(printValue(field, field.default), LONGEST_DEFAULT);
    const rows = columns.some(({ parameter }) => parameter === field.name)
      ? "A row that leaves it empty"
      : "It has no column, so every row";
    return `${field.title}: ${rows} gets the default, "${value}".`;
  });
}

export function RowsPreview({
  preview: { columns, rows, counts, notes },
  target,
}: {
  preview: BatchPreview;
  target: { graphId: string; version?: number | "draft"; context?: string };
}): ReactNode {
  const fields = (useQuery(api.graphs.inputs.queryOptions(target)).data ?? []) as Field[];
  return (
    <>
      <Notice tone={counts.bad > 0 ? "warn" : "good"}>
        {counted(counts.rows, "row")}.{counts.bad > 0 && ` ${counts.bad} cannot run, and will be listed as invalid.`}
        {counts.asking > 0 && ` ${counts.asking} will wait for a missing value.`}
      </Notice>
      {[...notes, ...defaultsInForce(fields, columns)].map((note) => (
        <Notice key={note} tone="info">
          {note}
        </Notice>
      ))}
      <div className="max-h-72 overflow-y-auto">
        <Table
          headings={[
            "Row",
            ...columns.map(({ heading, parameter }) => `${heading} ${parameter ? `→ ${parameter}` : "(not used)"}`),
            "Problem",
          ]}
        >
          {rows.map(({ line, cells, inputs, problems }) => (
            <tr key={line}>
              <td className="text-muted">{line}</td>
              {[...cells.entries()].map(([column, cell]) => {
                const value = own(inputs, columns[column]?.parameter ?? "");
                const asRead = spellingAsRead({ type: isDate(value) ? "date" : "text" }, cell, value);
                return (
                  <td key={column} className="max-w-48 truncate">
                    {asRead === undefined ? (
                      cell
                    ) : (
                      <>
                        <span className="text-muted">{cell} →</span> {asRead}
                      </>
                    )}
                  </td>
                );
              })}
              <td className="text-bad">{problems.join(" ")}</td>
            </tr>
          ))}
        </Table>
      </div>
    </>
  );
}
