import path from "node:path";

/** The checkout, or the installed package. Both `src` and `dist` lie at this depth. */
export const PACKAGE_ROOT = path.resolve(import.meta.dirname, "../../..");
export const MIGRATIONS = path.join(PACKAGE_ROOT, "packages/db/prisma/migrations");

export const SANDBOX_SCRIPT = path.join(PACKAGE_ROOT, "packages/server/dist/main.js");
