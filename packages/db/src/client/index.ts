export { closeDatabase, type Database, openDatabase, openPool } from "./database.ts";
export { found, isTransient } from "./errors.ts";
export { Notifications, notify, type Topic } from "./notifications.ts";
export { retryOnOutage } from "./retry-on-outage.ts";
export { deriveKey } from "./secrets.ts";
export { parseEnv, secretSchema, serverEnvSchema } from "./server-env.ts";
export { newToken } from "./tokens.ts";
export { daysFromNow, storable } from "./values.ts";
