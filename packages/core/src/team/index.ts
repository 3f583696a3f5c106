export {
  type ApiKeyInput,
  apiKeyInputSchema,
  emailSchema,
  invitationSchema,
  passwordSchema,
  SHORTEST_PASSWORD,
  signInSchema,
  signUpSchema,
  teamNameSchema,
} from "./account.ts";
export { type CallLimit, type CallLimits, LIMIT_PERIODS, PERIOD_SECONDS, printCallLimit } from "./call-limits.ts";
export {
  AVOIDABLE,
  canBeAvoided,
  hasRulesOfItsOwn,
  isToldOfApprovals,
  mayAvoidContexts,
  mayManage,
  mayRead,
  mayRunIn,
  policyFor,
  unreadableContexts,
} from "./context-rights.ts";
export {
  adminLayers,
  CONTEXT_LISTS,
  CONTEXT_SWITCHES,
  callLimitsOn,
  contextChain,
  contextInForce,
  contextNameSchema,
  contextOffers,
  contextSchema,
  contextsInForce,
  contextsUnder,
  everyLayer,
  PEOPLE_LISTS,
  type Policy,
  type TeamContext,
  UNSET_CONTEXT,
} from "./contexts.ts";
export { connectionOfOffer, isOffered, offersFrom, unknownServers } from "./offers.ts";
export {
  type Groups,
  groupEntry,
  groupNameSchema,
  groupSchema,
  isAmong,
  type Person,
  peopleSchema,
  unknownGroups,
  withGroupMembers,
} from "./people.ts";
export { hasRight, isAtLeast, type Right, ROLES, type Role, requireRight } from "./roles.ts";
