import { LIMITS } from "@slotwork/core/common";
import { RUN_STATUSES } from "@slotwork/core/run";
import { endpointSchema, scheduleSchema, triggerSchema } from "@slotwork/core/trigger";
import type { BatchInput } from "@slotwork/db/jobs";
import {
  cancelBatch,
  createEndpoint,
  deleteEndpoint,
  deleteTrigger,
  getBatch,
  listBatches,
  listBatchRows,
  listDeliveries,
  listEndpoints,
  listTriggers,
  previewBatch,
  redeliver,
  retryBatch,
  saveTrigger,
  startBatch,
  startInputOf,
} from "@slotwork/db/jobs";
import { z } from "zod";
import { services } from "@/server/services";
import { byId, procedure, router } from "@/server/trpc";

const batchSchema = triggerSchema
  .omit({ paused: true })
  .extend({
    name: z.string().min(1).max(255),
    text: z.string(),
    concurrency: z.number().int().min(1).max(LIMITS.batchConcurrency).default(8),
  })
  .transform(
    ({ text, concurrency, ...settings }): BatchInput => ({
      ...startInputOf(settings),
      name: settings.name,
      text,
      concurrency,
    }),
  );

const rowsSchema = byId.extend({
  afterLine: z.int32().optional(),
  limit: z.number().int().min(1).max(1000).default(100),
  status: z.enum([...RUN_STATUSES, "invalid"]).optional(),
});

export const batchesRouter = router({
  /** It changes nothing. It is a mutation because it carries a file. */
  preview: procedure("run")
    .input(batchSchema)
    .mutation(({ ctx, input }) => previewBatch(ctx.db, ctx.actor, input)),
  start: procedure("run")
    .input(batchSchema)
    .mutation(({ ctx, input }) => startBatch(ctx.db, ctx.actor, input)),
  list: procedure("view").query(({ ctx }) => listBatches(ctx.db, ctx.actor)),
  get: procedure("view")
    .input(byId)
    .query(({ ctx, input }) => getBatch(ctx.db, ctx.actor, input.id)),
  rows: procedure("view")
    .input(rowsSchema)
    .query(({ ctx, input }) => listBatchRows(ctx.db, ctx.actor, input.id, input)),
  cancel: procedure("run")
    .input(byId)
    .mutation(({ ctx, input }) => cancelBatch(ctx.db, ctx.actor, input.id)),
  retry: procedure("run")
    .input(byId)
    .mutation(({ ctx, input }) => retryBatch(ctx.db, ctx.actor, input.id)),
});

const optionalId = byId.partial().shape;

export const schedulesRouter = router({
  list: procedure("view").query(({ ctx }) => listTriggers(ctx.db, ctx.actor, "schedule")),
  save: procedure("edit")
    .input(scheduleSchema.extend(optionalId))
    .mutation(({ ctx, input: { id, ...settings } }) => saveTrigger(ctx.db, ctx.actor, "schedule", settings, id)),
  delete: procedure("edit")
    .input(byId)
    .mutation(({ ctx, input }) => deleteTrigger(ctx.db, ctx.actor, "schedule", input.id)),
});

export const webhooksRouter = router({
  list: procedure("view").query(({ ctx }) => listTriggers(ctx.db, ctx.actor, "webhook")),
  /** A new webhook's address is given once. */
  save: procedure("edit")
    .input(triggerSchema.extend(optionalId))
    .mutation(async ({ ctx, input: { id, ...settings } }) => {
      const { token, ...saved } = await saveTrigger(ctx.db, ctx.actor, "webhook", settings, id);
      return { ...saved, url: token && `${services().origin}/api/hooks/${token}` };
    }),
  delete: procedure("edit")
    .input(byId)
    .mutation(({ ctx, input }) => deleteTrigger(ctx.db, ctx.actor, "webhook", input.id)),
});

export const endpointsRouter = router({
  list: procedure("view").query(({ ctx }) => listEndpoints(ctx.db, ctx.actor)),
  create: procedure("administer")
    .input(endpointSchema)
    .mutation(({ ctx, input }) => createEndpoint(ctx.db, ctx.actor, input)),
  delete: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => deleteEndpoint(ctx.db, ctx.actor, input.id)),
  deliveries: procedure("view").query(({ ctx }) => listDeliveries(ctx.db, ctx.actor)),
  redeliver: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => redeliver(ctx.db, ctx.actor, input.id)),
});
