import { tryParseJson } from "@slotwork/core/common";
import type { Change } from "@slotwork/core/edit";
import { changeSchema } from "@slotwork/core/edit";
import { z } from "zod";

const changesSchema = z.array(changeSchema);
const backupSchema = z.union([
  z.object({ sent: z.object({ id: z.string(), changes: changesSchema }).optional(), edits: z.array(changesSchema) }),
  // As release 0.1.0 wrote it.
  changesSchema.transform((changes) => ({ sent: undefined, edits: changes.map((change) => [change]) })),
]);

const prefixOf = (graphId: string): string => `slotwork unsaved ${graphId} `;

/** Keeps in the browser what the server may not have: the save that is under way, and the edits after it. */
export function writeBackup(
  graphId: string,
  tabId: string,
  sent: { id: string; changes: Change[] } | undefined,
  edits: Change[][],
): void {
  const key = prefixOf(graphId) + tabId;
  try {
    if (!sent && edits.length === 0) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ sent: sent && { id: sent.id, changes: sent.changes }, edits }));
  } catch {
    // The browser's store is full. The page still warns before it is left unsaved.
  }
}

/** Takes the edits that other pages left unsaved. `lastSaves` tells which of their saves did arrive. */
export function takeBackups(graphId: string, lastSaves: readonly string[]): Change[][] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefixOf(graphId)))
    .flatMap((key) => {
      const { sent, edits = [] } = backupSchema.safeParse(tryParseJson(localStorage.getItem(key) ?? "")).data ?? {};
      localStorage.removeItem(key);
      return sent && !lastSaves.includes(sent.id) ? [sent.changes, ...edits] : edits;
    });
}
