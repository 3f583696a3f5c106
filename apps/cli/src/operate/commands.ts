import { counted, parseWith, SlotworkError } from "@slotwork/core/common";
import { signUpSchema } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { closeDatabase, openDatabase } from "@slotwork/db/client";
import { hasLiveWorker } from "@slotwork/db/queue";
import { migrate } from "@slotwork/db/setup";
import { bootstrapTeam, resetPassword } from "@slotwork/server/accounts";
import { newToken, parseEnv, secretSchema } from "@slotwork/server/common";
import { rotateSecret } from "@slotwork/server/secrets";
import * as z from "zod";
import { print } from "../output.ts";
import { MIGRATIONS } from "../paths.ts";
import type { DataOptions } from "../serve/installation.ts";
import { readSecrets, requireData, withInstallation, writeSecrets } from "../serve/installation.ts";

export function withDatabase<T>(options: DataOptions, work: (db: Database) => Promise<T>): Promise<T> {
  return withInstallation(options, async ({ url, secret }) => {
    await migrate(url, MIGRATIONS);
    const db = openDatabase(url, secret, 2);
    return work(db).finally(() => closeDatabase(db));
  });
}

export async function migrateCommand(options: DataOptions): Promise<void> {
  const url = process.env.DATABASE_URL;
  const applied = await (url
    ? migrate(url, MIGRATIONS)
    : withInstallation(options, (installation) => migrate(installation.url, MIGRATIONS)));
  print(applied.length > 0 ? `Applied ${applied.join(", ")}.` : "The database is up to date.");
}

export async function bootstrapCommand(options: DataOptions): Promise<void> {
  parseWith(signUpSchema, options);
  const { apiKey, actor } = await withDatabase(options, (db) => bootstrapTeam(db, options));
  print(JSON.stringify({ apiKey, teamId: actor.teamId }));
}

export async function resetPasswordCommand(options: DataOptions): Promise<void> {
  requireData(options);
  await withDatabase(options, (db) => resetPassword(db, options));
  print("The password is set.");
}

export async function rotateSecretCommand(options: DataOptions): Promise<void> {
  requireData(options);
  const given = parseEnv(
    z.object({ SLOTWORK_NEW_SECRET: process.env.SLOTWORK_SECRET ? secretSchema : secretSchema.optional() }),
  ).SLOTWORK_NEW_SECRET;
  const kept = process.env.SLOTWORK_SECRET ? undefined : readSecrets(options);
  const next = given ?? kept?.nextSecret ?? newToken("sws");
  const count = await withDatabase(options, async (db) => {
    if (await hasLiveWorker(db))
      throw new SlotworkError("invalid", "Stop Slotwork first: a running process would go on using the old key.");
    // Written down first, so that a crash cannot leave secrets under a key that nobody has.
    if (kept) writeSecrets(options, { ...kept, nextSecret: next });
    return rotateSecret(db, next);
  });
  if (kept) writeSecrets(options, { secret: next, postgresPassword: kept.postgresPassword });
  print(
    `Encrypted ${counted(count, "secret")} under the new key.${kept ? "" : " Set SLOTWORK_SECRET to it before you start again."}`,
  );
}
