import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { SlotworkError } from "@slotwork/core/common";
import { migrate } from "@slotwork/db/setup";
import { print } from "../output.ts";
import { MIGRATIONS } from "../paths.ts";
import type { DataOptions } from "../serve/installation.ts";
import { withInstallation } from "../serve/installation.ts";

/** Runs one of PostgreSQL's own programs. The password goes by the environment, where other users cannot read it. */
async function runOn(databaseUrl: string, program: string, args: string[]): Promise<void> {
  const url = new URL(databaseUrl);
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

export async function backup(file: string, options: DataOptions): Promise<void> {
  await withInstallation(options, ({ url }) =>
    runOn(url, "pg_dump", ["--format=custom", "--file", path.resolve(file)]),
  );
  print(`Wrote ${file}. Connections' secrets in it open only with this installation's key, so keep that too.`);
}

/** One transaction, so a database that already has Slotwork's tables is left untouched. */
export async function restore(file: string, options: DataOptions): Promise<void> {
  await withInstallation(options, async ({ url }) => {
    await runOn(url, "pg_restore", ["--single-transaction", path.resolve(file)]);
    await migrate(url, MIGRATIONS);
  });
  print("Restored.");
}
