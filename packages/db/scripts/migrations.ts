import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { migrate } from "../src/setup/migrate.ts";
import { startThrowawayPostgres } from "../src/setup/private-postgres.ts";
import { sqlToReach } from "./schema-diff.ts";

// `new <name>` writes the migration that the Prisma schema needs. `check` fails if it needs one.

const [command, name] = process.argv.slice(2);
const prismaFolder = path.join(import.meta.dirname, "../prisma");
const migrationsFolder = path.join(prismaFolder, "migrations");

async function pendingSql(): Promise<string | undefined> {
  const postgres = await startThrowawayPostgres();
  try {
    await migrate(postgres.url, migrationsFolder);
    return await sqlToReach(postgres.url, path.join(prismaFolder, "schema.prisma"));
  } finally {
    await postgres.stop();
  }
}

if (command === "new" && !name) throw new Error("Name the migration: npm run db:new -- add_something");
const sql = await pendingSql();
if (!sql) console.log("The migrations match the schema.");
else if (command === "check") {
  console.error(`The schema has changes with no migration. Run npm run db:new -- <name>.\n\n${sql}`);
  process.exitCode = 1;
} else {
  const folder = path.join(migrationsFolder, `${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`);
  mkdirSync(folder);
  // The runner wraps each migration in a transaction of its own.
  writeFileSync(path.join(folder, "migration.sql"), sql.replace(/^(BEGIN|COMMIT);\n/gm, ""));
  console.log(`Wrote ${folder}`);
}
