import type { BatchChoices, BatchPlan, batchFields } from "@slotwork/core/batch";
import { planBatchForGraph } from "@slotwork/core/batch";
import type { SlotworkError } from "@slotwork/core/common";
import { readApi } from "@slotwork/core/openapi";
import { schemaIssues } from "@slotwork/core/schema";
import { documentText, reading } from "./document-text.ts";
import { readWorkbook } from "./read-workbook.ts";
import { readableText } from "./readable-text.ts";

const ROWS_A_PART = 100;

/** The rows come as JSON texts, which the parent can read a few at a time. All at once would hold up its event loop. */
async function planBatchInParts(
  textOrWorkbook: string | Uint8Array,
  fields: ReturnType<typeof batchFields>,
  choices: BatchChoices,
): Promise<Omit<BatchPlan, "rows"> & { rowParts: string[] }> {
  const source = typeof textOrWorkbook === "string" ? textOrWorkbook : await reading(readWorkbook(textOrWorkbook));
  const { rows, ...plan } = planBatchForGraph(source, fields, choices);
  const rowParts = Array.from({ length: Math.ceil(rows.length / ROWS_A_PART) }, (_, part) =>
    JSON.stringify(rows.slice(part * ROWS_A_PART, (part + 1) * ROWS_A_PART)),
  );
  return { ...plan, rowParts };
}

/** The work whose cost an outsider chooses. Each takes and gives plain data. */
export const SANDBOX_TASKS = { readableText, documentText, schemaIssues, planBatchInParts, readApi };

export type SandboxTasks = typeof SANDBOX_TASKS;

export interface SandboxRequest {
  task: keyof SandboxTasks;
  args: unknown[];
  limitMs: number;
}

export type SandboxReply =
  | { result: unknown }
  | { error: Pick<SlotworkError, "code" | "message" | "issues"> }
  | { timedOut: true; processorMs?: number };
