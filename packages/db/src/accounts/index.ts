export { type Actor, actorOfUser, contextOf, teamsOfUser } from "./actor.ts";
export { type ApiKeySummary, actorOfApiKey, bearerToken, createApiKey, listApiKeys, revokeApiKey } from "./api-keys.ts";
export { type AuditEntry, listAudit } from "./audit.ts";
export {
  acceptInvitation,
  createInvitation,
  findInvitation,
  type Invitation,
  listInvitations,
  revokeInvitation,
} from "./invitations.ts";
export { openMail, queueMail } from "./mail.ts";
export { changeMember, listMembers, type TeamMember } from "./members.ts";
export { perMinute, type RateLimit } from "./rate-limit.ts";
export { bootstrapTeam, createTeam, hasAnyUser, ownsATeamOrIsFirst, resetPassword } from "./teams.ts";
