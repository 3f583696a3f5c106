import { existsSync } from "node:fs";
import { SlotworkError } from "@slotwork/core/common";
import { hasPrivatePostgres, startPrivatePostgres } from "@slotwork/db/setup";
import { PACKAGE_ROOT } from "../paths.ts";
import type { DataOptions } from "../serve/installation.ts";
import { dataFolder, newSecrets, readSecrets, secretsFile, writeSecrets } from "../serve/installation.ts";
import { refuseIfRunning } from "../serve/start.ts";
import { reportWithLostSecrets } from "./lost-secrets.ts";

/** Gets back into a data folder whose `secrets.json` is lost or is another's. A key that is there is kept. */
export async function recover(options: DataOptions): Promise<void> {
  const dataDir = dataFolder(options);
  if (process.env.DATABASE_URL || !hasPrivatePostgres(dataDir))
    throw new SlotworkError(
      "invalid",
      `There is no private database to recover in ${dataDir}, or DATABASE_URL is set.`,
    );
  await refuseIfRunning(dataDir);
  if (!existsSync(secretsFile(options))) writeSecrets(options, newSecrets());
  const { postgresPassword: password } = readSecrets(options);
  const postgres = await startPrivatePostgres({ dataDir, password, packageRoot: PACKAGE_ROOT, resetPassword: true });
  const done = "The database opens again, with all its data. People may have to sign in again.";
  await reportWithLostSecrets(options, done).finally(() => postgres.stop());
}
