export { rotateSecret } from "./rotate-secret.ts";
export { deriveKey } from "./seal.ts";
