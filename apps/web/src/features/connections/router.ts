import { jsonObjectSchema } from "@slotwork/core/common";
import { connectionInputSchema, headerChangesSchema } from "@slotwork/core/connection";
import {
  createConnection,
  deleteConnection,
  listConnections,
  makeDefaultConnection,
  testConnection,
  updateConnection,
} from "@slotwork/server/connections";
import { acceptToolChange, listOrphanedRules } from "@slotwork/server/contexts";
import { z } from "zod";
import { byId, onRevision, procedure, router } from "@/server/trpc";

export const connectionsRouter = router({
  list: procedure("view").query(({ ctx }) => listConnections(ctx.db, ctx.actor)),
  create: procedure("administer")
    .input(connectionInputSchema)
    .mutation(({ ctx, input }) => createConnection(ctx.db, ctx.actor, input)),
  update: procedure("administer")
    .input(
      byId.extend({ settings: connectionInputSchema, headerChanges: headerChangesSchema.optional(), ...onRevision }),
    )
    .mutation(({ ctx, input }) => updateConnection(ctx.db, ctx.actor, input)),
  /** Has the worker try it, and list its models or its tools again. */
  test: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => testConnection(ctx.db, ctx.actor, input.id)),
  makeDefault: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => makeDefaultConnection(ctx.db, ctx.actor, input.id)),
  /** The rules that `acceptChange` needs a decision on. */
  orphanedRules: procedure("view")
    .input(byId.extend({ tool: z.string() }))
    .query(({ ctx, input }) => listOrphanedRules(ctx.db, ctx.actor, input.id, input.tool)),
  acceptChange: procedure("administer")
    .input(
      byId.extend({
        tool: z.string(),
        seen: jsonObjectSchema.optional(),
        rules: z.record(z.string(), z.string().nullable()).optional(),
      }),
    )
    .mutation(({ ctx, input }) => acceptToolChange(ctx.db, ctx.actor, input)),
  delete: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => deleteConnection(ctx.db, ctx.actor, input.id)),
});
