export { migrate } from "./migrate.ts";
export { type PrivatePostgres, startPrivatePostgres, startThrowawayPostgres } from "./private-postgres.ts";
