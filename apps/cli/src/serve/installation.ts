import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseJson, parseWith, SlotworkError } from "@slotwork/core/common";
import type { PrivatePostgres } from "@slotwork/db/setup";
import { hasPrivatePostgres, refusesPassword, startPrivatePostgres } from "@slotwork/db/setup";
import { newToken, parseEnv, secretSchema } from "@slotwork/server/common";
import envPaths from "env-paths";
import * as z from "zod";
import { readTextFile } from "../input.ts";
import { PACKAGE_ROOT } from "../paths.ts";

export interface DataOptions {
  dataDir?: string;
}

/** Where Slotwork's data is: in DATABASE_URL, or else in a private PostgreSQL in the data folder. */
export interface Installation {
  url: string;
  secret: string;
  postgres?: PrivatePostgres;
}

const secretsSchema = z.object({
  secret: secretSchema,
  postgresPassword: z.string(),
  nextSecret: secretSchema.optional(),
});
type Secrets = z.infer<typeof secretsSchema>;

function dataPath({ dataDir }: DataOptions): string {
  return path.resolve(dataDir || process.env.SLOTWORK_DATA_DIR || envPaths("slotwork", { suffix: "" }).data);
}

export function dataFolder(options: DataOptions): string {
  mkdirSync(dataPath(options), { recursive: true });
  return dataPath(options);
}

/** For a command that works on existing data. With a mistyped folder it would succeed on a new, empty database. */
export function requireData(options: DataOptions): void {
  if (!process.env.DATABASE_URL && !hasPrivatePostgres(dataPath(options)))
    throw new SlotworkError("invalid", `There is no database in ${dataPath(options)}, and DATABASE_URL is not set.`);
}

export const secretsFile = (options: DataOptions): string => path.join(dataFolder(options), "secrets.json");

export function writeSecrets(options: DataOptions, secrets: Secrets): void {
  const file = secretsFile(options);
  writeFileSync(`${file}.new`, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

export function newSecrets(): Secrets {
  return { secret: newToken("sws"), postgresPassword: randomBytes(24).toString("hex") };
}

function lostSecrets(options: DataOptions, problem: string): SlotworkError {
  return new SlotworkError(
    "invalid",
    `${secretsFile(options)} ${problem}. It holds the database's password and the key to the connections' secrets. ` +
      `Put the right one back, or run \`slotwork recover --data-dir ${dataFolder(options)}\`. That keeps all data, and each secret that the key in the file opens.`,
  );
}

/** Generated for a new data folder, and kept. */
export function readSecrets(options: DataOptions): Secrets {
  const file = secretsFile(options);
  if (!existsSync(file)) {
    if (hasPrivatePostgres(dataFolder(options))) throw lostSecrets(options, "is missing");
    writeSecrets(options, newSecrets());
  }
  return readTextFile(file, (text) => parseWith(secretsSchema, parseJson(text)));
}

function readSecret(options: DataOptions): string {
  return (
    parseEnv(z.object({ SLOTWORK_SECRET: secretSchema.optional() })).SLOTWORK_SECRET ?? readSecrets(options).secret
  );
}

export async function openInstallation(options: DataOptions): Promise<Installation> {
  const secret = readSecret(options);
  if (process.env.DATABASE_URL) return { url: process.env.DATABASE_URL, secret };
  const postgres = await startPrivatePostgres({
    dataDir: dataFolder(options),
    password: readSecrets(options).postgresPassword,
    packageRoot: PACKAGE_ROOT,
  });
  if (await refusesPassword(postgres.url)) {
    if (postgres.startedHere) await postgres.stop();
    throw lostSecrets(options, "is not the one that this database was made with");
  }
  return { url: postgres.url, secret, postgres };
}

/** Leaves the private database as it found it: running or not. */
export async function withInstallation<T>(
  options: DataOptions,
  work: (installation: Installation) => Promise<T>,
): Promise<T> {
  const installation = await openInstallation(options);
  try {
    return await work(installation);
  } finally {
    if (installation.postgres?.startedHere) await installation.postgres.stop();
  }
}
