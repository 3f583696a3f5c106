export { rotateSecret } from "./rotate-secret.ts";
export { deriveKey } from "./seal.ts";
export { unreadableSecrets } from "./unreadable-secrets.ts";
