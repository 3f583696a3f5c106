export { parseEnv, secretSchema, serverEnvSchema } from "./env.ts";
export { found } from "./found.ts";
export { daysFromNow } from "./time.ts";
export { newToken } from "./tokens.ts";
