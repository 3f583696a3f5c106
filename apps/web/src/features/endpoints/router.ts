import { endpointSchema } from "@slotwork/core/trigger";
import { createEndpoint, deleteEndpoint, listDeliveries, listEndpoints, redeliver } from "@slotwork/server/endpoints";
import { byId, procedure, router } from "@/server/trpc";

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
