import { groupSchema, ROLES } from "@slotwork/core/team";
import { listDependents, listFaults } from "@slotwork/server/dependents";
import * as z from "zod";
import { byId, keyText, operationNames } from "@/server/inputs";
import { procedure, router } from "@/server/trpc";

const changeSchema = z.discriminatedUnion("action", [
  byId.extend({
    action: z.enum(["connections.delete", "endpoints.delete", "keys.revoke", "graphs.archive", "graphs.publish"]),
  }),
  byId.extend({ action: z.literal("connections.pickOperations"), operations: operationNames }),
  z.object({ action: z.enum(["contexts.delete", "groups.delete"]), name: keyText }),
  groupSchema.extend({ action: z.literal("groups.save") }),
  z.object({ action: z.literal("contexts.setDefault"), name: keyText.nullable() }),
  z.object({ action: z.literal("contexts.require"), required: z.boolean() }),
  z.object({ action: z.literal("members.remove"), userId: keyText }),
  z.object({ action: z.literal("members.setRole"), userId: keyText, role: z.enum(ROLES) }),
]);

export const dependentsRouter = router({
  /** What a change would break. It makes no change. */
  of: procedure("view")
    .input(changeSchema)
    .query(({ ctx, input }) => listDependents(ctx.db, ctx.actor, input)),
  broken: procedure("view").query(({ ctx }) => listFaults(ctx.db, ctx.actor)),
});
