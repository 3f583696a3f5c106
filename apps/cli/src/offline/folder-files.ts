import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { LIMITS, megabytes, refuse } from "@slotwork/core/common";
import type { FolderFiles } from "@slotwork/core/folder";
import { LOCK_FILE, SUBFOLDERS, TOP_FILES } from "@slotwork/core/folder";
import { readTextFile } from "../input.ts";

const TEXT_FILE = /\.(json|toml|ya?ml|md|txt)$/i;

/** A link could lead a CI job to send a file from anywhere, or to write there. */
function isFolder(file: string): boolean {
  const stats = lstatSync(file);
  return stats.isSymbolicLink() ? refuse(`${file}: This is a link. Put the file itself here.`) : stats.isDirectory();
}

function pathsBelow(folder: string, relative: string): string[] {
  if (!isFolder(path.join(folder, relative)))
    return TEXT_FILE.test(relative) || relative === LOCK_FILE ? [relative] : [];
  // macOS keeps a file's attributes under its name with ._ before it.
  const names = readdirSync(path.join(folder, relative)).filter((name) => !name.startsWith("._"));
  return names.flatMap((name) => pathsBelow(folder, `${relative}/${name}`));
}

/** The files of a team's folder. Whatever else lies beside them is left alone. */
export function readFolderFiles(folder: string, { mayBeEmpty = false } = {}): FolderFiles {
  if (existsSync(folder) && !statSync(folder).isDirectory()) refuse(`${folder}: This is a file, not a folder.`);
  const present = existsSync(folder) ? readdirSync(folder) : [];
  const known = [...TOP_FILES, LOCK_FILE, ...SUBFOLDERS];
  // It would be passed over, and --prune would then delete what it holds.
  const misspelt = present.find((name) => !known.includes(name) && known.includes(name.toLowerCase()));
  if (misspelt) refuse(`${path.join(folder, misspelt)}: Name it ${misspelt.toLowerCase()}.`);
  const paths = present.filter((name) => known.includes(name)).flatMap((name) => pathsBelow(folder, name));
  if (!mayBeEmpty && paths.every((one) => one === LOCK_FILE))
    refuse(
      `${folder}: ${existsSync(folder) ? "This folder holds no team. slotwork pull writes one." : "There is no such folder."}`,
    );
  const bytes = paths.reduce((sum, one) => sum + statSync(path.join(folder, one)).size, 0);
  if (bytes > LIMITS.documentBytes)
    refuse(`${folder}: A team's files may be at most ${megabytes(LIMITS.documentBytes)} together.`);
  return Object.fromEntries(
    paths.map((one) => [one.normalize("NFC"), readTextFile(path.join(folder, one), (text) => text)]),
  );
}

/** Writes the files that differ from `earlier`, and gives their paths. */
export function writeFolderFiles(
  folder: string,
  files: FolderFiles,
  earlier: FolderFiles,
  removed: readonly string[] = [],
): string[] {
  const changed = Object.keys(files).filter((one) => files[one] !== earlier[one]);
  const stray = [...changed, ...removed].find((one) => {
    const [first = "", ...below] = one.split(/[/\\]/);
    return below.length > 0
      ? !SUBFOLDERS.includes(first) || below.includes("..")
      : ![...TOP_FILES, LOCK_FILE].includes(first);
  });
  if (stray) refuse(`The server named a file outside the folder: ${stray}`);
  for (const one of removed) rmSync(path.join(folder, one), { force: true });
  // The lock comes last, so that it never claims more than the folder has.
  for (const one of changed.sort((a, b) => Number(a === LOCK_FILE) - Number(b === LOCK_FILE))) {
    mkdirSync(path.dirname(path.join(folder, one)), { recursive: true });
    writeFileSync(path.join(folder, one), files[one] ?? "");
  }
  return changed;
}
