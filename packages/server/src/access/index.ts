export { type Actor, callerOf } from "./actor.ts";
export { actorOfApiKey, actorOfUser, RIGHTS_FRESH_MS, teamHolding } from "./authenticate.ts";
export { contextOf, isFitToTell } from "./context-access.ts";
export { membersOf, type TeamMember } from "./people.ts";
export {
  type AuthorizedRun,
  authorizeMcpRun,
  authorizeRun,
  authorizeTrace,
  refusalsFor,
  runForWorker,
  wholeTeam,
} from "./run-access.ts";
