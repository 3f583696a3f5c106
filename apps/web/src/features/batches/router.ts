import { jsonObjectSchema, LIMITS } from "@slotwork/core/common";
import { DATE_ORDERS, DECIMAL_MARKS, fileRefSchema } from "@slotwork/core/parameter";
import { RUN_STATUSES } from "@slotwork/core/run";
import { triggerSchema } from "@slotwork/core/trigger";
import type { BatchInput } from "@slotwork/server/batches";
import {
  cancelBatch,
  correctRow,
  getBatch,
  listBatches,
  listBatchRows,
  previewBatch,
  retryBatch,
  rowInputs,
  startBatch,
} from "@slotwork/server/batches";
import { startInputOf } from "@slotwork/server/triggers";
import * as z from "zod";
import { byId, onDefaultContext, onRevision, pageSchema, versionSchema } from "@/server/inputs";
import { procedure, router } from "@/server/trpc";

export const batchSchema = triggerSchema
  .omit({ paused: true })
  .extend({
    name: z.string().min(1).max(255),
    text: z.string().optional(),
    /** An uploaded XLSX file, in place of `text`. */
    workbook: fileRefSchema.optional(),
    version: versionSchema.optional(),
    ...onRevision,
    ...onDefaultContext,
    sheet: z.string().optional(),
    /** Uploaded files that its cells name. */
    files: z.array(fileRefSchema).max(LIMITS.batchRows).optional(),
    dateOrder: z.enum(DATE_ORDERS).optional(),
    concurrency: z.number().int().min(1).max(LIMITS.batchConcurrency).default(8),
    decimal: z.enum(DECIMAL_MARKS).optional(),
    idempotencyKey: z.string().min(1).max(1000).optional(),
  })
  .transform((settings): BatchInput => ({ ...settings, ...startInputOf(settings) }));

const rowsSchema = byId.extend({
  afterLine: z.int32().optional(),
  limit: z.number().int().min(1).max(1000).default(100),
  status: z.enum([...RUN_STATUSES, "invalid"]).optional(),
  longestText: z.int().min(1).optional(),
});

export const batchesRouter = router({
  /** It changes nothing. It is a mutation because it carries a file. */
  preview: procedure("run")
    .input(batchSchema)
    .mutation(({ ctx, input }) => previewBatch(ctx.db, ctx.actor, input)),
  start: procedure("run")
    .input(batchSchema)
    .mutation(({ ctx, input }) => startBatch(ctx.db, ctx.actor, input)),
  list: procedure("view")
    .input(pageSchema.prefault({}))
    .query(({ ctx, input }) => listBatches(ctx.db, ctx.actor, input)),
  get: procedure("view")
    .input(byId)
    .query(({ ctx, input }) => getBatch(ctx.db, ctx.actor, input.id)),
  rows: procedure("view")
    .input(rowsSchema)
    .query(({ ctx, input }) => listBatchRows(ctx.db, ctx.actor, input.id, input)),
  cancel: procedure("run")
    .input(byId)
    .mutation(({ ctx, input }) => cancelBatch(ctx.db, ctx.actor, input.id)),
  rowInputs: procedure("run")
    .input(byId.extend({ line: z.int32() }))
    .query(({ ctx, input }) => rowInputs(ctx.db, ctx.actor, input)),
  correctRow: procedure("run")
    .input(byId.extend({ line: z.int32(), inputs: jsonObjectSchema }))
    .mutation(({ ctx, input }) => correctRow(ctx.db, ctx.actor, input)),
  retry: procedure("run")
    .input(byId)
    .mutation(({ ctx, input }) => retryBatch(ctx.db, ctx.actor, input.id)),
});
