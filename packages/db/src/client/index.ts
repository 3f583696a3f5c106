export {
  closeDatabase,
  type Database,
  daysFromNow,
  found,
  isTransient,
  newToken,
  openDatabase,
  storable,
} from "./database.ts";
export { Notifications, notify, type Topic } from "./notifications.ts";
export { deriveKey } from "./secrets.ts";
export { parseEnv, secretSchema, serverEnvSchema } from "./server-env.ts";
