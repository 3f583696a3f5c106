import { jsonObjectSchema } from "@slotwork/core/common";
import { connectionInputSchema, headerChangesSchema, PROVIDER_KINDS } from "@slotwork/core/connection";
import {
  createConnection,
  deleteConnection,
  listConnections,
  listOperations,
  makeDefaultConnection,
  pickOperations,
  testConnection,
  updateConnection,
} from "@slotwork/server/connections";
import { acceptToolChange, listOrphanedRules } from "@slotwork/server/contexts";
import { beginConnecting, listGrants, revokeGrant } from "@slotwork/server/grants";
import { answerConnectRequests } from "@slotwork/server/runs";
import { listedPrice } from "@slotwork/server/usage";
import * as z from "zod";
import { byId, keyText, onRevision, operationNames } from "@/server/inputs";
import { procedure, router } from "@/server/trpc";

export const connectionsRouter = router({
  list: procedure("view").query(({ ctx }) => listConnections(ctx.db, ctx.actor)),
  create: procedure("administer")
    .input(connectionInputSchema)
    .mutation(({ ctx, input }) => createConnection(ctx.db, ctx.actor, input)),
  update: procedure("administer")
    .input(
      byId.extend({ settings: connectionInputSchema, headerChanges: headerChangesSchema.optional(), ...onRevision }),
    )
    .mutation(async ({ ctx: { db, actor }, input }) => {
      await updateConnection(db, actor, input);
      await answerConnectRequests(db, actor.teamId);
    }),
  /** The prices that a provider's models have unless its connection sets others. Null is unknown. */
  listedPrices: procedure("view")
    .input(
      z.object({
        kind: z.enum(PROVIDER_KINDS),
        url: z.string().max(2000).nullish(),
        models: z.array(keyText).max(250),
      }),
    )
    .query(({ input: { kind, url = null, models } }) =>
      models.map((model) => ({ model, price: listedPrice({ kind, url }, model) })),
    ),
  /** An OpenAPI connection's operations and security schemes, as its document was last read. */
  operations: procedure("view")
    .input(byId)
    .query(({ ctx, input }) => listOperations(ctx.db, ctx.actor, input.id)),
  pickOperations: procedure("administer")
    .input(byId.extend({ operations: operationNames, ...onRevision }))
    .mutation(({ ctx, input }) => pickOperations(ctx.db, ctx.actor, input)),
  /** Has the worker try it, and list its models or its tools again. */
  test: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => testConnection(ctx.db, ctx.actor, input.id)),
  makeDefault: procedure("administer")
    .input(byId.extend({ from: keyText.nullish() }))
    .mutation(({ ctx, input }) => makeDefaultConnection(ctx.db, ctx.actor, input.id, input.from)),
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
        seenRules: z.record(z.string(), jsonObjectSchema.nullable()).optional(),
      }),
    )
    .mutation(({ ctx, input }) => acceptToolChange(ctx.db, ctx.actor, input)),
  delete: procedure("administer")
    .input(byId.extend(onRevision))
    .mutation(async ({ ctx: { db, actor }, input }) => {
      await deleteConnection(db, actor, input.id, input.revision);
      await answerConnectRequests(db, actor.teamId);
    }),
});

export const grantsRouter = router({
  list: procedure("view").query(({ ctx }) => listGrants(ctx.db, ctx.actor)),
  /** Gives the address at which the caller signs in to a connection's upstream. */
  begin: procedure("run")
    .input(
      z.object({ connectionId: keyText, per: z.enum(["person", "team"]).optional(), replace: z.boolean().optional() }),
    )
    .mutation(({ ctx, input }) => beginConnecting(ctx.db, ctx.actor, input)),
  revoke: procedure("view")
    .input(byId)
    .mutation(({ ctx, input }) => revokeGrant(ctx.db, ctx.actor, input.id)),
});
