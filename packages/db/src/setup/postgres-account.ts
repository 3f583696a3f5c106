import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chmodSync, chownSync, cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { findPostgres } from "./postgres-binaries.ts";

export interface Account {
  uid: number;
  gid: number;
}

/** PostgreSQL refuses to run as root, so root borrows an unprivileged account. Anyone else needs none. */
export function borrowedAccount(): Account | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const user = ["postgres", "nobody"].find((name) => spawnSync("id", [name]).status === 0) ?? "nobody";
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, user], { encoding: "utf8" }));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

function canEnter(account: Account, folder: string): boolean {
  return spawnSync("test", ["-x", folder], { ...account, cwd: "/" }).status === 0;
}

/**
 * Makes a folder inside the data folder that the account owns. If a closed folder above (such as root's home) keeps
 * the account out, the folder goes under /var/lib instead: those permissions are not ours to loosen.
 */
export function accountFolder(dataDir: string, account: Account | undefined): string {
  const pointer = path.join(dataDir, "postgres-location");
  if (existsSync(pointer)) return readFileSync(pointer, "utf8").trim();
  let folder = path.join(dataDir, "postgres");
  if (account) {
    chmodSync(dataDir, statSync(dataDir).mode | 0o011);
    if (!canEnter(account, dataDir)) {
      folder = path.join("/var/lib/slotwork-postgres", randomUUID());
      writeFileSync(pointer, `${folder}\n`);
    }
  }
  mkdirSync(folder, { recursive: true });
  if (account) chownSync(folder, account.uid, account.gid);
  return folder;
}

/** The package's binaries may sit in a checkout that the account cannot enter. They are then copied out. */
export function reachableBinaries(
  { folder, major, embedded }: ReturnType<typeof findPostgres>,
  home: string,
  account: Account | undefined,
): string {
  if (!account || !embedded || canEnter(account, folder)) return folder;
  const copy = path.join(home, `binaries-${major}`);
  cpSync(path.dirname(folder), copy, { recursive: true, force: false, verbatimSymlinks: true });
  return path.join(copy, "bin");
}
