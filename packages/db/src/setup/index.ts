export { migrate } from "./migrate.ts";
export { type PrivatePostgres, startPrivatePostgres } from "./private-postgres.ts";
export { rotateSecret } from "./rotate-secret.ts";
