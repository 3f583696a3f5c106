export { rotateSecret } from "./rotate-secret.ts";
export { canUnseal, deriveKey, seal, unseal } from "./seal.ts";
export { unreadableSecrets } from "./unreadable-secrets.ts";
