import { execFile } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { messageOf, SlotworkError } from "@slotwork/core/common";
import { print } from "../output.ts";
import type { DataOptions } from "../serve/installation.ts";
import { requireData, withInstallation } from "../serve/installation.ts";
import { reportWithLostSecrets } from "./lost-secrets.ts";

/** What the server's own driver reads in an address, and PostgreSQL's programs refuse. */
const DRIVER_ONLY = [
  "ssl",
  "uselibpqcompat",
  "statement_timeout",
  "query_timeout",
  "lock_timeout",
  "idle_in_transaction_session_timeout",
  "binary",
  "schema",
  "connection_limit",
  "pool_timeout",
  "pgbouncer",
];

function forLibpq(databaseUrl: string): URL {
  const url = new URL(databaseUrl);
  const settings = url.searchParams;
  const ssl = settings.get("ssl");
  const mode = settings.get("sslmode") ?? (ssl === null ? undefined : ssl === "0" ? "disable" : "require");
  // There, `require` is what encrypts without verifying.
  if (mode) settings.set("sslmode", mode === "no-verify" ? "require" : mode);
  for (const name of DRIVER_ONLY) settings.delete(name);
  // They read `+` as itself.
  url.search = settings.toString().replaceAll("+", "%20");
  return url;
}

/** Runs one of PostgreSQL's own programs. The password goes by the environment, where other users cannot read it. */
async function runOn(databaseUrl: string, program: string, args: string[]): Promise<void> {
  const url = forLibpq(databaseUrl);
  const env = { ...process.env, ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
  url.password = "";
  await promisify(execFile)(program, ["--dbname", url.href, "--no-owner", "--no-privileges", ...args], { env }).catch(
    (error: NodeJS.ErrnoException & { stderr?: string }) => {
      throw new SlotworkError(
        "invalid",
        error.code === "ENOENT"
          ? `${program} was not found. Install PostgreSQL's client programs.`
          : (error.stderr?.trim() ?? error.message),
      );
    },
  );
}

/** An earlier backup of the same name is replaced only by a whole one. */
export async function backup(file: string, options: DataOptions): Promise<void> {
  requireData(options);
  const partial = `${path.resolve(file)}.${process.pid}.partial`;
  try {
    await withInstallation(options, ({ url }) => runOn(url, "pg_dump", ["--format=custom", "--file", partial]));
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
  print(`Wrote ${file}. Connections' secrets in it open only with this installation's key, so keep that too.`);
}

/** One transaction, so a database that already has Slotwork's tables is left untouched. */
export async function restore(file: string, options: DataOptions): Promise<void> {
  await withInstallation(options, async ({ url }) => {
    await runOn(url, "pg_restore", ["--single-transaction", path.resolve(file)]).catch((error: unknown) => {
      throw new SlotworkError(
        "invalid",
        `Nothing was restored. It takes a whole backup, and an empty database or a new data folder.\n${messageOf(error)}`,
      );
    });
    await reportWithLostSecrets(options, "Restored.");
  });
}
