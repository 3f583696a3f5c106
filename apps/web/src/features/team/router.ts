import { SlotworkError } from "@slotwork/core/common";
import {
  apiKeyInputSchema,
  groupNameSchema,
  groupSchema,
  invitationSchema,
  ROLES,
  requireRight,
  teamNameSchema,
} from "@slotwork/core/team";
import { periodShape } from "@slotwork/core/usage";
import { membersOf } from "@slotwork/server/access";
import {
  acceptInvitation,
  changeMember,
  createApiKey,
  createInvitation,
  createTeam,
  deleteGroup,
  listApiKeys,
  listGroups,
  listInvitations,
  renameTeam,
  revokeApiKey,
  revokeInvitation,
  saveGroup,
} from "@slotwork/server/accounts";
import { listAudit } from "@slotwork/server/audit";
import * as z from "zod";
import { byId, keyText, onRevision } from "@/server/inputs";
import { services } from "@/server/services";
import { mayCreateTeam, sessionOf } from "@/server/session";
import { personProcedure, procedure, router } from "@/server/trpc";

export const accountRouter = router({
  createTeam: personProcedure.input(z.object({ name: teamNameSchema })).mutation(async ({ ctx, input }) => {
    if (!(await mayCreateTeam(ctx.user.id)))
      throw new SlotworkError(
        "forbidden",
        "Here only the owner of a team can start another. Ask one for an invitation.",
      );
    return { teamId: (await createTeam(ctx.db, ctx.user, input.name)).teamId };
  }),
  acceptInvitation: personProcedure
    .input(z.object({ token: z.string() }))
    .mutation(({ ctx, input }) => acceptInvitation(ctx.db, ctx.user, input.token)),
});

export const teamRouter = router({
  /** Who is asking, in which team, and with which role just now. */
  session: procedure("view").query(({ ctx }) => sessionOf(ctx.actor)),
  rename: procedure("administer")
    .input(z.object({ name: teamNameSchema, from: z.string().optional() }))
    .mutation(({ ctx, input }) => renameTeam(ctx.db, ctx.actor, input.name, input.from)),
  leave: procedure("view")
    .input(z.object({ teamId: keyText }))
    .mutation(({ ctx: { db, actor }, input }) => {
      if (input.teamId !== actor.teamId) throw new SlotworkError("not_found", "This request is not in that team.");
      if (actor.apiKeyId) throw new SlotworkError("forbidden", "This takes a person who is signed in, not a key.");
      return changeMember(db, actor, actor.userId, undefined);
    }),
});

const byUser = z.object({ userId: keyText });

export const membersRouter = router({
  list: procedure("view").query(({ ctx }) => membersOf(ctx.db.prisma, ctx.actor.teamId)),
  setRole: procedure("administer")
    .input(byUser.extend({ role: z.enum(ROLES), from: z.enum(ROLES).optional() }))
    .mutation(({ ctx, input }) => changeMember(ctx.db, ctx.actor, input.userId, input.role, input.from)),
  remove: procedure("administer")
    .input(byUser)
    .mutation(({ ctx, input }) => changeMember(ctx.db, ctx.actor, input.userId, undefined)),
  invitations: procedure("administer").query(({ ctx }) => listInvitations(ctx.db, ctx.actor)),
  invite: procedure("administer")
    .input(invitationSchema)
    .mutation(({ ctx, input }) =>
      createInvitation(ctx.db, ctx.actor, input, services().origin, Boolean(services().env.SLOTWORK_SMTP_URL)),
    ),
  revokeInvitation: procedure("administer")
    .input(byId)
    .mutation(({ ctx, input }) => revokeInvitation(ctx.db, ctx.actor, input.id)),
});

export const groupsRouter = router({
  list: procedure("view").query(({ ctx }) => listGroups(ctx.db, ctx.actor)),
  save: procedure("administer")
    .input(groupSchema.extend(onRevision))
    .mutation(({ ctx, input }) => saveGroup(ctx.db, ctx.actor, input)),
  delete: procedure("administer")
    .input(z.object({ name: groupNameSchema, ...onRevision }))
    .mutation(({ ctx, input }) => deleteGroup(ctx.db, ctx.actor, input.name, input.revision)),
});

/** Everyone manages their own keys. Admins manage all. */
export const keysRouter = router({
  list: procedure("view").query(({ ctx }) => listApiKeys(ctx.db, ctx.actor)),
  create: procedure("view")
    .input(apiKeyInputSchema)
    .mutation(({ ctx, input }) => {
      // Otherwise a key could outlive its own expiry, or approve its own calls with a second one.
      if (ctx.actor.apiKeyId) requireRight(ctx.actor.role, "administer", "make a key with a key");
      return createApiKey(ctx.db, ctx.actor, input);
    }),
  revoke: procedure("view")
    .input(byId)
    .mutation(({ ctx, input }) => revokeApiKey(ctx.db, ctx.actor, input.id)),
});

export const auditFilterSchema = z.object({
  area: keyText.optional(),
  actor: keyText.optional(),
  subject: keyText.optional(),
  ...periodShape,
});

export const auditRouter = router({
  list: procedure("administer")
    .input(auditFilterSchema.extend({ cursor: z.int().nullish() }).prefault({}))
    .query(({ ctx, input }) => listAudit(ctx.db, ctx.actor, input)),
});
