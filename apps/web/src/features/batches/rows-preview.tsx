import { counted, own } from "@slotwork/core/common";
import { isDate, spellingAsRead } from "@slotwork/core/parameter";
import type { BatchPreview } from "@slotwork/server/batches";
import type { ReactNode } from "react";
import { Notice } from "@/ui/display";
import { Table } from "@/ui/page";

export function RowsPreview({ preview: { columns, rows, counts, notes } }: { preview: BatchPreview }): ReactNode {
  return (
    <>
      <Notice tone={counts.bad > 0 ? "warn" : "good"}>
        {counted(counts.rows, "row")}.{counts.bad > 0 && ` ${counts.bad} cannot run, and will be listed as invalid.`}
        {counts.asking > 0 && ` ${counts.asking} will wait for a missing value.`}
      </Notice>
      {notes.map((note) => (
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
