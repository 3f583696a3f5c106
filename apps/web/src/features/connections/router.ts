import { jsonObjectSchema } from "@slotwork/core/common";
import { connectionInputSchema } from "@slotwork/core/connection";
import {
  acceptToolChange,
  createConnection,
  deleteConnection,
  listConnections,
  makeDefaultConnection,
  testConnection,
  updateConnection,
} from "@slotwork/server/connections";
import { z } from "zod";
import { byId, procedure, router } from "@/server/trpc";

export const connectionsRouter = router({
  list: procedure("view").query(({ ctx }) => listConnections(ctx.db, ctx.actor)),
  create: procedure("administer")
    .input(connectionInputSchema)
    .mutation(({ ctx, input }) => createConnection(ctx.db, ctx.actor, input)),
  update: procedure("administer")
    .input(byId.extend({ settings: connectionInputSchema }))
    .mutation(({ ctx, input }) => updateConnection(ctx.db, ctx.actor, input.id, input.settings)),
  /** Has the worker try it, and list its models or its tools again. */
  test: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => testConnection(ctx.db, ctx.actor, input.id)),
  makeDefault: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => makeDefaultConnection(ctx.db, ctx.actor, input.id)),
  acceptChange: procedure("administer")
    .input(byId.extend({ tool: z.string(), seen: jsonObjectSchema.optional() }))
    .mutation(({ ctx, input }) => acceptToolChange(ctx.db, ctx.actor, input.id, input.tool, input.seen)),
  delete: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => deleteConnection(ctx.db, ctx.actor, input.id)),
});
