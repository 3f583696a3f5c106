export { type Actor, callerOf } from "./actor.ts";
export { actorOfApiKey, actorOfUser } from "./authenticate.ts";
export { contextOf } from "./context-access.ts";
export { authorizeMcpRun, authorizeRun, refusalsFor } from "./run-access.ts";
