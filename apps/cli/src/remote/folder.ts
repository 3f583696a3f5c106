import { isSlotworkError, messageOf } from "@slotwork/core/common";
import type { FolderFiles, Variables } from "@slotwork/core/folder";
import { describeThing, LOCK_FILE, variablesIn } from "@slotwork/core/folder";
import type { AppliedFolder, FolderChange, FolderDiff, NewSecret, PulledFolder } from "@slotwork/server/folder";
import { readFolderFiles, writeFolderFiles } from "../offline/folder-files.ts";
import { plain, print, Unsuccessful, warn } from "../output.ts";
import { Api } from "./api.ts";

/** Only the variables that the settings name are sent. */
function folderInput(folder: string): { files: FolderFiles; variables: Variables } {
  const files = readFolderFiles(folder);
  const names = variablesIn(`${files["connections.toml"]}\n${files["jobs.toml"]}`);
  return {
    files,
    variables: Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []))),
  };
}

const MARKS: Record<FolderChange["action"], string> = { add: "+", change: "~", remove: "-" };

function printDiff({ changes, effects, notes }: FolderDiff, removal: string): void {
  for (const { action, title, lines, conflict } of changes) {
    const details = [...lines, ...(conflict ? [`! ${conflict}`] : [])].map((line) => line.replace(/^/gm, "    "));
    print(plain([`${MARKS[action]} ${title}${action === "remove" ? removal : ""}`, ...details].join("\n")));
  }
  if (effects.length > 0) print(plain(`\n${effects.join("\n")}`));
  notes.forEach(warn);
}

export async function pull(
  folder: string,
  options: { force?: boolean; promptFiles?: boolean; replaceApplied?: boolean },
): Promise<void> {
  const api = new Api();
  const earlier = readFolderFiles(folder, { mayBeEmpty: true });
  const { files, removed, notes } = await api.mutate<PulledFolder>("folder.pull", { files: earlier, ...options });
  const written = writeFolderFiles(folder, files, earlier, removed).filter((file) => file !== LOCK_FILE);
  for (const file of written) print(plain(`${file in earlier ? "~" : "+"} ${file}`));
  for (const file of removed) print(plain(`- ${file}`));
  if (written.length + removed.length === 0) print("Nothing has changed.");
  notes.forEach(warn);
}

export async function diff(folder: string, { replaceApplied }: { replaceApplied?: boolean }): Promise<void> {
  const found = await new Api().mutate<FolderDiff>("folder.diff", { ...folderInput(folder), replaceApplied });
  printDiff(found, " (only on the server)");
  const count = found.changes.length;
  if (count > 0) throw new Unsuccessful(`${count} ${count === 1 ? "thing differs" : "things differ"}.`);
  print("The server is as the folder says.");
}

/** A CI job's log is no place for a secret. */
function tellSecret({ secret, ...thing }: NewSecret, isShown: boolean): void {
  const isWebhook = thing.kind === "webhooks";
  const what = `The ${isWebhook ? "address" : "signing secret"} of ${describeThing(thing)}`;
  const remedy = isWebhook
    ? "Get a new one on the Webhooks page."
    : "For another, delete the endpoint and apply with --show-secrets.";
  if (isShown) print(`${plain(what)}, shown only now: ${secret}`);
  else warn(`${what} is not shown. ${remedy}`);
}

interface ApplyOptions {
  prune?: boolean;
  force?: boolean;
  replaceApplied?: boolean;
  showSecrets?: boolean;
}

export async function apply(folder: string, { showSecrets, ...options }: ApplyOptions): Promise<void> {
  const input = folderInput(folder);
  const applied = await new Api()
    .mutate<AppliedFolder>("folder.applyChanges", { ...input, ...options })
    .catch((error: unknown) => {
      const isRefused = isSlotworkError(error) && error.code !== "unavailable";
      throw new Error(
        `${messageOf(error)}\n${isRefused ? "Nothing was changed." : "All of it or none was applied. slotwork diff tells which."}`,
      );
    });
  printDiff(
    {
      ...applied,
      changes: applied.changes.map((change) => ({
        ...change,
        conflict: change.conflict && `Overwritten: ${change.conflict}`,
      })),
    },
    "",
  );
  for (const warning of applied.warnings) warn(`Warning: ${warning}`);
  if (applied.left.length > 0) warn(`Only on the server, and left there without --prune: ${applied.left.join(", ")}.`);
  for (const secret of applied.secrets) tellSecret(secret, showSecrets ?? process.stdout.isTTY);
  print(applied.changes.length > 0 ? "Applied." : "There was nothing to change.");
  try {
    writeFolderFiles(folder, { [LOCK_FILE]: applied.lock }, input.files);
  } catch (error) {
    warn(`Warning: ${LOCK_FILE} could not be updated. ${messageOf(error)}`);
  }
}
