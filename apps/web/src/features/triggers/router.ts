import { scheduleSchema, triggerSchema } from "@slotwork/core/trigger";
import { deleteTrigger, listTriggers, saveTrigger } from "@slotwork/server/triggers";
import { services } from "@/server/services";
import { byId, procedure, router } from "@/server/trpc";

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
