export { type ApiKeyInput, signUpSchema } from "./account.ts";
export { hasRight, isAtLeast, type Role, requireRight } from "./roles.ts";
