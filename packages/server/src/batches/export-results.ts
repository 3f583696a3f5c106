import { csvHeader, csvLines } from "@slotwork/core/batch";
import { REHEARSAL_NOTE } from "@slotwork/core/connection";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import type { BatchSummary } from "./read-batches.ts";
import { listBatchRows } from "./read-batches.ts";

/** The file's own columns with each row's result, a few rows at a time. */
export async function* batchCsv(db: Database, actor: Actor, { id, columns }: BatchSummary): AsyncGenerator<string> {
  yield csvHeader(["row", ...columns, "status", "output", "error", "tokens", "run", "note"]);
  for (let afterLine: number | undefined = 0; afterLine !== undefined; ) {
    const rows = await listBatchRows(db, actor, id, { afterLine, limit: 100 });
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
      ]),
    );
    afterLine = rows.at(-1)?.line;
  }
}
