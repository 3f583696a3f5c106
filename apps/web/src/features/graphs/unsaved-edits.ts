// Which graphs have edits that this browser holds and the server may not. The editor writes and reads the edits themselves.

import { isObject, tryParseJson } from "@slotwork/core/common";
import { useSyncExternalStore } from "react";
import { useSession } from "@/lib/session";

export const UNSAVED_EDITS = "This browser has edits of it that are not saved yet. Wait for them, or open it first.";

export const backupPrefixOf = (graphId: string): string => `slotwork unsaved ${graphId} `;

/** One that release 0.1.0 wrote names nobody, and is anyone's. */
export function backupKeysOf(graphId: string, email: string): string[] {
  return Object.keys(localStorage).filter((key) => {
    if (!key.startsWith(backupPrefixOf(graphId))) return false;
    const backup = tryParseJson(localStorage.getItem(key) ?? "");
    return !isObject(backup) || backup.by === email;
  });
}

/** A browser tells only its other tabs. */
export function noteBackupsChanged(): void {
  dispatchEvent(new Event("storage"));
}

function onBackupsChanged(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** While it holds, the stored draft is not what this person last saw. */
export function useHasUnsavedEdits(graphId: string): boolean {
  const { email } = useSession();
  return useSyncExternalStore(
    onBackupsChanged,
    () => backupKeysOf(graphId, email).length > 0,
    () => false,
  );
}
