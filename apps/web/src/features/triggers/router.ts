import { scheduleSchema, triggerSchema } from "@slotwork/core/trigger";
import { deleteTrigger, listTriggers, patchTrigger, saveTrigger } from "@slotwork/server/triggers";
import { z } from "zod";
import { services } from "@/server/services";
import { byId, onRevision, procedure, router } from "@/server/trpc";

const savedShape = { ...byId.partial().shape, ...onRevision, takeOver: z.boolean().optional() };
const pauseSchema = byId.extend({ paused: z.boolean() });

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
    .input(triggerSchema.extend(savedShape))
    .mutation(async ({ ctx, input }) => {
      const { token, ...saved } = await saveTrigger(ctx.db, ctx.actor, "webhook", input);
      return { ...saved, url: token && `${services().origin}/api/hooks/${token}` };
    }),
  setPaused: procedure("edit")
    .input(pauseSchema)
    .mutation(({ ctx, input: { id, paused } }) => patchTrigger(ctx.db, ctx.actor, "webhook", id, { paused })),
  delete: procedure("edit")
    .input(byId)
    .mutation(({ ctx, input }) => deleteTrigger(ctx.db, ctx.actor, "webhook", input.id)),
});
