import { tryParseJson } from "@slotwork/core/common";
import type { Change } from "@slotwork/core/edit";
import { changeSchema } from "@slotwork/core/edit";
import * as z from "zod";

const changesSchema = z.array(changeSchema);
const backupSchema = z.union([
  z.object({
    by: z.string().optional(),
    sent: z.object({ id: z.string(), changes: changesSchema }).optional(),
    edits: z.array(changesSchema),
  }),
  // As release 0.1.0 wrote it.
  changesSchema.transform((changes) => ({ by: undefined, sent: undefined, edits: changes.map((change) => [change]) })),
]);

const prefixOf = (graphId: string): string => `slotwork unsaved ${graphId} `;

/** Keeps in the browser what the server may not have: the save that is under way, and the edits after it. */
export function writeBackup(
  graphId: string,
  tabId: string,
  by: string,
  sent: { id: string; changes: Change[] } | undefined,
  edits: Change[][],
): void {
  const key = prefixOf(graphId) + tabId;
  try {
    if (!sent && edits.length === 0) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ by, sent: sent && { id: sent.id, changes: sent.changes }, edits }));
  } catch {
    // The browser's store is full. The page still warns before it is left unsaved.
  }
}

/** Tells other tabs that this one is open, and will send its own edits. Browsers have locks only over HTTPS and on loopback. */
export function claimBackup(graphId: string, tabId: string): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  void navigator.locks?.request(prefixOf(graphId) + tabId, () => released);
  return release;
}

/**
 * Takes the edits that this person's closed pages left unsaved. `lastSaves` tells which of their saves did arrive.
 * The others may yet, so their ids are given too.
 */
export async function takeBackups(
  graphId: string,
  email: string,
  lastSaves: readonly string[],
): Promise<{ edits: Change[][]; underWay: string[] }> {
  const left = Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(graphId)));
  const open = (await navigator.locks?.query())?.held ?? [];
  const taken = { edits: [] as Change[][], underWay: [] as string[] };
  for (const key of left.filter((candidate) => !open.some(({ name }) => name === candidate))) {
    const {
      by = email,
      sent,
      edits = [],
    } = backupSchema.safeParse(tryParseJson(localStorage.getItem(key) ?? "")).data ?? {};
    if (by !== email) continue;
    localStorage.removeItem(key);
    if (sent && !lastSaves.includes(sent.id)) {
      taken.edits.push(sent.changes);
      taken.underWay.push(sent.id);
    }
    taken.edits.push(...edits);
  }
  return taken;
}
