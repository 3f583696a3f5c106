import { csvHeader, csvLines } from "@slotwork/core/batch";
import { LIMITS, own } from "@slotwork/core/common";
import { REHEARSAL_NOTE } from "@slotwork/core/connection";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import type { BatchResultRow, BatchSummary } from "./read-batches.ts";
import { listBatchRows } from "./read-batches.ts";

const RESULT_HEADINGS = ["status", "output", "error", "tokens", "run", "note"];

async function* pagesOfRows(db: Database, actor: Actor, id: string): AsyncGenerator<BatchResultRow[]> {
  for (let afterLine: number | undefined = 0; afterLine !== undefined; ) {
    const rows = await listBatchRows(db, actor, id, { afterLine, limit: 100 });
    yield rows;
    afterLine = rows.at(-1)?.line;
  }
}

/** The file's own columns, each row's result and then its fields, a few rows at a time. */
export async function* batchCsv(db: Database, actor: Actor, { id, columns }: BatchSummary): AsyncGenerator<string> {
  const found = new Set<string>();
  // Past the limit a field gets no column, and is still in `output`.
  for await (const rows of pagesOfRows(db, actor, id))
    for (const heading of rows.flatMap(({ fields = {} }) => Object.keys(fields)))
      if (found.size < LIMITS.parameters) found.add(heading);
  const fields = [...found];
  const ours = new Set(["row", ...RESULT_HEADINGS, ...fields]);
  yield csvHeader([
    "row",
    ...columns.map((name) => (ours.has(name) ? `${name} (input)` : name)),
    ...RESULT_HEADINGS,
    ...fields,
  ]);
  for await (const rows of pagesOfRows(db, actor, id))
    yield csvLines(
      rows.map((row) => [
        row.line,
        ...row.cells,
        row.status,
        row.output,
        row.error,
        row.tokens,
        row.runId ?? "",
        row.rehearsed ? REHEARSAL_NOTE : "",
        ...fields.map((heading) => own(row.fields, heading) ?? ""),
      ]),
    );
}
