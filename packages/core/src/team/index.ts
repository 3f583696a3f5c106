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
export { hasRight, isAtLeast, type Right, ROLES, type Role, requireRight } from "./roles.ts";
