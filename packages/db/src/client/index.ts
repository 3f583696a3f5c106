export { closeDatabase, type Database, daysFromNow, found, isTransient, openDatabase } from "./database.ts";
export { Notifications, notify, type Topic } from "./notifications.ts";
export { parseEnv, serverEnvSchema } from "./server-env.ts";
