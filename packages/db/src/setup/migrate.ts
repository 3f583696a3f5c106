import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { messageOf, SlotworkError } from "@slotwork/core/common";
import { Logger, runMigrations } from "graphile-worker";
import pg from "pg";

/** The lock and the table are Prisma Migrate's own, so either tool can follow the other. */
const MIGRATE_LOCK = 72707369;
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  migration_name varchar(255) NOT NULL,
  logs text,
  started_at timestamptz NOT NULL DEFAULT now(),
  finished_at timestamptz,
  rolled_back_at timestamptz,
  applied_steps_count integer NOT NULL DEFAULT 0)`;

async function connect(databaseUrl: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: 10_000 });
    await client.connect();
    return client;
  } catch (error) {
    const host = URL.canParse(databaseUrl) ? ` at ${new URL(databaseUrl).host}` : "";
    throw new SlotworkError(
      "invalid",
      `Cannot reach the database${host}: ${messageOf(error) || (error as NodeJS.ErrnoException).code}. Check DATABASE_URL.`,
    );
  }
}

/** Brings a database up to date, the queue's tables included. Any number of processes may call it at once. */
export async function migrate(databaseUrl: string, migrationsFolder: string): Promise<string[]> {
  const names = readdirSync(migrationsFolder)
    .filter((name) => /^\d/.test(name))
    .sort();
  const client = await connect(databaseUrl);
  try {
    await client.query("SELECT pg_advisory_lock($1)", [MIGRATE_LOCK]);
    await client.query(HISTORY_TABLE);
    const history = await client.query<{ migration_name: string; checksum: string }>(
      "SELECT migration_name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL",
    );
    const checksums = new Map(history.rows.map((row) => [row.migration_name, row.checksum]));
    const unknown = [...checksums.keys()].find((name) => !names.includes(name));
    if (unknown)
      throw new SlotworkError(
        "invalid",
        `This database was migrated by a newer Slotwork (${unknown}). Upgrade Slotwork to use it.`,
      );

    for (const name of names) {
      const sql = readFileSync(path.join(migrationsFolder, name, "migration.sql"), "utf8");
      const checksum = createHash("sha256").update(sql).digest("hex");
      if (checksums.get(name) === checksum) continue;
      if (checksums.has(name))
        throw new SlotworkError("invalid", `The migration ${name} was edited after it was applied.`);
      await client.query("BEGIN");
      await client.query(sql);
      await client.query(
        "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)",
        [randomUUID(), checksum, name],
      );
      await client.query("COMMIT");
    }
    await runMigrations({ connectionString: databaseUrl, logger: new Logger(() => () => {}) });
    return names.filter((name) => !checksums.has(name));
  } finally {
    // Closing rolls back a failed migration and frees the lock.
    await client.end();
  }
}
