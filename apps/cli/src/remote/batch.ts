import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { progress } from "@clack/prompts";
import { own, SlotworkError } from "@slotwork/core/common";
import { REHEARSAL_NOTE } from "@slotwork/core/connection";
import type { DecimalMark } from "@slotwork/core/parameter";
import type { BatchPreview, BatchSummary } from "@slotwork/server/batches";
import { readTextFile } from "../input.ts";
import { Unsuccessful, warn } from "../output.ts";
import { Api } from "./api.ts";
import { askForValues, stopAsking } from "./ask.ts";
import type { RunCommandOptions } from "./run.ts";
import { uploadGraph } from "./run.ts";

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
  }: RunCommandOptions & { batch: string; concurrency: number; decimal?: DecimalMark },
): Promise<void> {
  const api = new Api();
  const text = readTextFile(table, (content) => content);
  const { graphId, inputs } = await uploadGraph(api, file, set);
  const { version } = await api.mutate<{ version: number }>("graphs.publish", { id: graphId });
  const batch = { graphId, version, context, inputs, concurrency, decimal, text, name: path.basename(table) };
  const preview = await api.mutate<BatchPreview>("batches.preview", batch);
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
  const { id } = await api.mutate<{ id: string }>("batches.start", { ...batch, inputs: { ...inputs, ...shared } });
  const done = await followBatch(api, id, preview.counts.rows);
  process.stdout.write(await api.download(`/api/batches/${id}/results`));
  if (done.rehearsed) warn(REHEARSAL_NOTE);
  if (done.counts.succeeded !== done.total)
    throw new Unsuccessful(`Not every row succeeded (${describeCounts(done)}): ${api.url}/jobs/batches/${id}`);
}
