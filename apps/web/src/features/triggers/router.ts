import type { TriggerKind } from "@slotwork/core/trigger";
import { scheduleSchema, webhookSchema } from "@slotwork/core/trigger";
import {
  deleteTrigger,
  listArrivals,
  listTriggers,
  patchTrigger,
  renewWebhookToken,
  saveTrigger,
} from "@slotwork/server/triggers";
import * as z from "zod";
import { byId, onRevision } from "@/server/inputs";
import { services } from "@/server/services";
import { procedure, router } from "@/server/trpc";

const savedShape = { ...byId.partial().shape, ...onRevision, takeOver: z.boolean().optional() };
const pauseSchema = byId.extend({ paused: z.boolean() });

export const addressOf = (token: string): string => `${services().origin}/api/hooks/${token}`;

// The return type is tRPC's own, and too large to write.
const sharedProcedures = (kind: TriggerKind) => ({
  list: procedure("view").query(({ ctx }) => listTriggers(ctx.db, ctx.actor, kind)),
  setPaused: procedure("edit")
    .input(pauseSchema)
    .mutation(({ ctx, input: { id, paused } }) => patchTrigger(ctx.db, ctx.actor, kind, id, { paused })),
  delete: procedure("edit")
    .input(byId.extend(onRevision))
    .mutation(({ ctx, input }) => deleteTrigger(ctx.db, ctx.actor, kind, input.id, input.revision)),
});

export const schedulesRouter = router({
  ...sharedProcedures("schedule"),
  save: procedure("edit")
    .input(scheduleSchema.extend(savedShape))
    .mutation(({ ctx, input }) => saveTrigger(ctx.db, ctx.actor, "schedule", input)),
});

export const webhooksRouter = router({
  ...sharedProcedures("webhook"),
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
});
