import { endpointSchema } from "@slotwork/core/trigger";
import {
  createEndpoint,
  deleteEndpoint,
  listDeliveries,
  listEndpoints,
  redeliver,
  turnOnEndpoint,
} from "@slotwork/server/endpoints";
import { byId, pageSchema } from "@/server/inputs";
import { procedure, router } from "@/server/trpc";

export const endpointsRouter = router({
  list: procedure("view").query(({ ctx }) => listEndpoints(ctx.db, ctx.actor)),
  create: procedure("administer")
    .input(endpointSchema)
    .mutation(({ ctx, input }) => createEndpoint(ctx.db, ctx.actor, input)),
  delete: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => deleteEndpoint(ctx.db, ctx.actor, input.id)),
  /** For one that was turned off because it answered 410. */
  turnOn: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => turnOnEndpoint(ctx.db, ctx.actor, input.id)),
  /** There is one for every report, so it gives the newest hundred unless asked for others. */
  deliveries: procedure("view")
    .input(pageSchema.prefault({}))
    .query(({ ctx, input: { limit = 100, offset } }) => listDeliveries(ctx.db, ctx.actor, { limit, offset })),
  redeliver: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => redeliver(ctx.db, ctx.actor, input.id)),
});
