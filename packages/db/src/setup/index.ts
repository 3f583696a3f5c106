export { migrate } from "./migrate.ts";
export {
  hasPrivatePostgres,
  type PrivatePostgres,
  refusesPassword,
  startPrivatePostgres,
  startThrowawayPostgres,
} from "./private-postgres.ts";
