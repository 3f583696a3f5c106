import type { JsonObject } from "@slotwork/core/common";
import { own } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import type { BatchResultRow, BatchSummary } from "@slotwork/server/batches";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ValuesForm } from "@/features/values/values-form";
import { api, client, SHOWS_OWN_ERROR } from "@/lib/api";
import { Notice } from "@/ui/display";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";

export function CorrectRowDialog({
  batch,
  line,
  onClose,
}: {
  batch: BatchSummary;
  line: number;
  onClose: () => void;
}): ReactNode {
  const { id, parameters } = batch;
  // The table shows only the beginning of a long cell.
  const query = useQuery({
    queryKey: ["row to correct", id, line],
    queryFn: async () => ({
      row: (await client.batches.rows.query({ id, afterLine: line - 1, limit: 1 }))[0] as BatchResultRow,
      fields: (await client.batches.rowInputs.query({ id, line })) as Field[],
    }),
    staleTime: "static",
    gcTime: 0,
  });
  const now = useQuery(api.batches.rows.queryOptions({ id, afterLine: line - 1, limit: 1, longestText: 1 }));
  const correct = useMutation(api.batches.correctRow.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: onClose }));
  const isTaken = Boolean(now.data?.[0]?.runId) && correct.isIdle;
  return (
    <Modal title={`Correct row ${line}`} lead="It then runs with the others, in your name." onClose={onClose}>
      <Loaded query={query}>
        {({ row, fields }) => {
          const typed = Object.fromEntries(
            (parameters ?? []).flatMap((name, column) =>
              name && row.cells[column] && own(row.readValues, name) === undefined ? [[name, row.cells[column]]] : [],
            ),
          );
          return (
            <>
              <Notice tone="warn">
                {isTaken ? "This row has a run by now, so your values would not be used." : row.error}
              </Notice>
              {Boolean(batch.counts.cancelled) && (
                <Notice tone="warn">Other rows of this batch were cancelled. This one would run all the same.</Notice>
              )}
              <ValuesForm
                fields={fields}
                initial={row.readValues}
                typed={typed}
                action="Run the row"
                disabled={isTaken}
                onSubmit={(inputs: JsonObject) => correct.mutateAsync({ id, line, inputs })}
              />
            </>
          );
        }}
      </Loaded>
    </Modal>
  );
}
