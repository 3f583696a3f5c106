export { type ApiKeySummary, createApiKey, listApiKeys, revokeApiKey } from "./api-keys.ts";
export { deleteGroup, type Group, listGroups, saveGroup } from "./groups.ts";
export {
  acceptInvitation,
  createInvitation,
  findInvitation,
  type Invitation,
  listInvitations,
  noteInvitationMail,
  revokeInvitation,
} from "./invitations.ts";
export { changeMember, lastRemoval } from "./members.ts";
export { hasPassword, resetPassword, revokeResetLinks } from "./passwords.ts";
export { bootstrapTeam, createTeam, hasAnyUser, ownsATeamOrIsFirst, renameTeam, teamsOfUser } from "./teams.ts";
