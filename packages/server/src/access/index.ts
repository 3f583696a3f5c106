export { type Actor, callerOf } from "./actor.ts";
export { actorOfApiKey, actorOfUser, teamHolding } from "./authenticate.ts";
export { contextOf } from "./context-access.ts";
export {
  type AuthorizedRun,
  authorizeMcpRun,
  authorizeRun,
  authorizeTrace,
  refusalsFor,
  wholeTeam,
} from "./run-access.ts";
