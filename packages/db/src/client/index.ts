export type { Prisma, Run } from "../generated/client.ts";
export {
  closeDatabase,
  type Database,
  openDatabase,
  openPool,
  query,
  queryByKeys,
  type Transaction,
} from "./database.ts";
export { isTransient, isUniqueViolation } from "./errors.ts";
export { gathered, gatheredLookup, type Lookup, takeForStatement } from "./gather.ts";
export { Notifications, notify, notifySql, type Topic } from "./notifications.ts";
export { inOneTransaction, perDatabase } from "./one-transaction.ts";
export { retryOnOutage } from "./retry-on-outage.ts";
export { storable } from "./storable.ts";
export { teamRevisionSql } from "./team-revision.ts";
