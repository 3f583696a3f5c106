export { parseEnv, secretSchema, serverEnvSchema } from "./env.ts";
export { daysFromNow } from "./time.ts";
export { newToken } from "./tokens.ts";
