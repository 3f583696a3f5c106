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
export {
  adminLayers,
  contextChain,
  contextNameSchema,
  contextOffers,
  contextSchema,
  everyLayer,
  isAmong,
  type Policy,
  type TeamContext,
} from "./contexts.ts";
export { hasRight, isAtLeast, type Right, ROLES, type Role, requireRight } from "./roles.ts";
