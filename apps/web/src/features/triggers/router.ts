import { scheduleSchema, webhookSchema } from "@slotwork/core/trigger";
import {
  deleteTrigger,
  listArrivals,
  listTriggers,
  patchTrigger,
  renewWebhookToken,
  saveTrigger,
} from "@slotwork/server/triggers";
import { z } from "zod";
import { services } from "@/server/services";
import { byId, onRevision, procedure, router } from "@/server/trpc";

const savedShape = { ...byId.partial().shape, ...onRevision, takeOver: z.boolean().optional() };
const pauseSchema = byId.extend({ paused: z.boolean() });

export const addressOf = (token: string): string => `${services().origin}/api/hooks/${token}`;

export const schedulesRouter = router({
  list: procedure("view").query(({ ctx }) => listTriggers(ctx.db, ctx.actor, "schedule")),
  save: procedure("edit")
    .input(scheduleSchema.extend(savedShape))
    .mutation(({ ctx, input }) => saveTrigger(ctx.db, ctx.actor, "schedule", input)),
  setPaused: procedure("edit")
    .input(pauseSchema)
    .mutation(({ ctx, input: { id, paused } }) => patchTrigger(ctx.db, ctx.actor, "schedule", id, { paused })),
  delete: procedure("edit")
    .input(byId)
    .mutation(({ ctx, input }) => deleteTrigger(ctx.db, ctx.actor, "schedule", input.id)),
});

export const webhooksRouter = router({
  list: procedure("view").query(({ ctx }) => listTriggers(ctx.db, ctx.actor, "webhook")),
  /** A new webhook's address is given once. */
  save: procedure("edit")
    .input(webhookSchema.extend(savedShape))
    .mutation(async ({ ctx, input }) => {
      const { token, ...saved } = await saveTrigger(ctx.db, ctx.actor, "webhook", input);
      return { ...saved, url: token && addressOf(token) };
    }),
  /** The old address stops working. */
  renewAddress: procedure("edit")
    .input(byId)
    .mutation(async ({ ctx, input }) => ({ url: addressOf(await renewWebhookToken(ctx.db, ctx.actor, input.id)) })),
  /** The last requests that it received, and why each started a run or did not. */
  deliveries: procedure("edit")
    .input(byId)
    .query(({ ctx, input }) => listArrivals(ctx.db, ctx.actor, input.id)),
  setPaused: procedure("edit")
    .input(pauseSchema)
    .mutation(({ ctx, input: { id, paused } }) => patchTrigger(ctx.db, ctx.actor, "webhook", id, { paused })),
  delete: procedure("edit")
    .input(byId)
    .mutation(({ ctx, input }) => deleteTrigger(ctx.db, ctx.actor, "webhook", input.id)),
});
