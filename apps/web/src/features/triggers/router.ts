import { scheduleSchema, triggerSchema } from "@slotwork/core/trigger";
import { deleteTrigger, listTriggers, patchTrigger, saveTrigger } from "@slotwork/server/triggers";
import { z } from "zod";
import { services } from "@/server/services";
import { byId, procedure, router } from "@/server/trpc";

const optionalId = byId.partial().shape;
const pauseSchema = byId.extend({ paused: z.boolean() });

export const schedulesRouter = router({
  list: procedure("view").query(({ ctx }) => listTriggers(ctx.db, ctx.actor, "schedule")),
  save: procedure("edit")
    .input(scheduleSchema.extend(optionalId))
    .mutation(({ ctx, input: { id, ...settings } }) => saveTrigger(ctx.db, ctx.actor, "schedule", settings, id)),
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
    .input(triggerSchema.extend(optionalId))
    .mutation(async ({ ctx, input: { id, ...settings } }) => {
      const { token, ...saved } = await saveTrigger(ctx.db, ctx.actor, "webhook", settings, id);
      return { ...saved, url: token && `${services().origin}/api/hooks/${token}` };
    }),
  setPaused: procedure("edit")
    .input(pauseSchema)
    .mutation(({ ctx, input: { id, paused } }) => patchTrigger(ctx.db, ctx.actor, "webhook", id, { paused })),
  delete: procedure("edit")
    .input(byId)
    .mutation(({ ctx, input }) => deleteTrigger(ctx.db, ctx.actor, "webhook", input.id)),
});
