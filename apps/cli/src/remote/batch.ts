import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { progress } from "@clack/prompts";
import { own, quoteList, SlotworkError } from "@slotwork/core/common";
import { REHEARSAL_NOTE } from "@slotwork/core/connection";
import type { DecimalMark, FileRef } from "@slotwork/core/parameter";
import type { BatchPreview, BatchSummary } from "@slotwork/server/batches";
import { fileBeside, readFile, readTextFile } from "../input.ts";
import { Unsuccessful, warn } from "../output.ts";
import { Api } from "./api.ts";
import { askForValues, stopAsking } from "./ask.ts";
import type { RunCommandOptions } from "./run.ts";
import { uploadGraph } from "./run.ts";

const DATE_ORDERS = { dmy: "day first", mdy: "month first" } as const;

function describeCounts({ counts }: BatchSummary): string {
  return Object.entries(counts)
    .map(([status, count]) => `${count} ${status}`)
    .join(", ");
}

/** Follows a batch until no row can go on without a person. */
async function followBatch(api: Api, id: string, rows: number): Promise<BatchSummary> {
  const bar = process.stderr.isTTY ? progress({ max: rows, output: process.stderr }) : undefined;
  bar?.start("Running");
  for (let shown = 0; ; await sleep(500)) {
    const batch = await api.read<BatchSummary>("batches.get", { id });
    const settled = batch.total - (batch.counts.queued ?? 0) - (batch.counts.running ?? 0);
    if (bar) bar.advance(settled - shown, describeCounts(batch));
    else if (settled > shown) warn(`${settled} of ${batch.total}: ${describeCounts(batch)}`);
    shown = settled;
    if (settled < batch.total) continue;
    bar?.stop(describeCounts(batch));
    return batch;
  }
}

export async function runBatch(
  file: string,
  {
    set,
    context,
    batch: table,
    concurrency,
    decimal,
    dateOrder: order,
    sheet,
  }: RunCommandOptions & {
    batch: string;
    concurrency: number;
    decimal?: DecimalMark;
    dateOrder?: keyof typeof DATE_ORDERS;
    sheet?: string;
  },
): Promise<void> {
  const api = new Api();
  const name = path.basename(table);
  const source = /\.xlsx$/i.test(name)
    ? {
        workbook: await api.upload(
          name,
          readFile(table, (bytes) => bytes),
        ),
      }
    : { text: readTextFile(table, (content) => content) };
  const { graphId, inputs } = await uploadGraph(api, file, set);
  const dateOrder = order && DATE_ORDERS[order];
  const files: FileRef[] = [];
  const batch = {
    graphId,
    version: "draft",
    context,
    inputs,
    concurrency,
    decimal,
    dateOrder,
    sheet,
    files,
    name,
    ...source,
  };
  let preview = await api.mutate<BatchPreview>("batches.preview", batch);
  if (sheet === undefined && preview.sheets && preview.sheets.length > 1)
    throw new SlotworkError("invalid", `${table}: name one of its sheets with --sheet: ${quoteList(preview.sheets)}.`);
  if (preview.unclearDate && !dateOrder)
    throw new SlotworkError(
      "invalid",
      `${table}: nothing in the file settles what ${preview.unclearDate} means. Give --date-order dmy or --date-order mdy.`,
    );
  for (const wanted of preview.wantedFiles ?? []) {
    const found = fileBeside(table, wanted);
    if (found)
      files.push(
        await api.upload(
          wanted,
          readFile(found, (bytes) => bytes),
        ),
      );
  }
  if (files.length > 0) preview = await api.mutate<BatchPreview>("batches.preview", batch);
  if (preview.unclearNumber && !decimal)
    throw new SlotworkError(
      "invalid",
      `${table}: nothing in the file settles what ${preview.unclearNumber} means. Name its decimal mark, with --decimal . or --decimal ,`,
    );
  preview.notes.forEach(warn);
  for (const { heading } of preview.columns.filter(({ parameter, heading }) => heading && !parameter))
    warn(`The column "${heading}" names no parameter. It is only copied to the results.`);
  for (const { line, problems } of preview.rows)
    if (problems.length > 0) warn(`${table}, row ${line}: ${problems.join(" ")}`);
  const shared = await askForValues(preview.shared.filter(({ name }) => own(inputs, name) === undefined)).finally(
    stopAsking,
  );
  const { id } = await api.mutate<{ id: string }>("batches.start", {
    ...batch,
    revision: preview.revision,
    inputs: { ...inputs, ...shared },
  });
  const done = await followBatch(api, id, preview.counts.rows);
  process.stdout.write(await api.download(`/api/batches/${id}/results`));
  if (done.rehearsed) warn(REHEARSAL_NOTE);
  if (done.counts.succeeded !== done.total)
    throw new Unsuccessful(`Not every row succeeded (${describeCounts(done)}): ${api.url}/jobs/batches/${id}`);
}
