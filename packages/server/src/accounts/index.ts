export { type ApiKeySummary, createApiKey, listApiKeys, revokeApiKey } from "./api-keys.ts";
export {
  acceptInvitation,
  createInvitation,
  findInvitation,
  type Invitation,
  listInvitations,
  revokeInvitation,
} from "./invitations.ts";
export { changeMember, listMembers, type TeamMember } from "./members.ts";
export { resetPassword } from "./passwords.ts";
export { bootstrapTeam, createTeam, hasAnyUser, ownsATeamOrIsFirst, teamsOfUser } from "./teams.ts";
