import { tryParseJson } from "@slotwork/core/common";
import type { LeftEdits, UnsentEdits } from "@slotwork/core/edit";
import { changeSchema } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { graphDocumentSchema } from "@slotwork/core/graph";
import * as z from "zod";
import { backupKeysOf, backupPrefixOf, noteBackupsChanged } from "@/features/graphs/unsaved-edits";

const changesSchema = z.array(changeSchema);
const backupSchema = z.union([
  z.object({
    sent: z.object({ id: z.string(), changes: changesSchema }).optional(),
    changes: changesSchema,
    clashes: changesSchema,
  }),
  // As release 0.1.0 wrote it. Each change builds on a document of its own, as one that clashes does.
  changesSchema.transform((clashes) => ({ sent: undefined, changes: [], clashes })),
]);
type Backup = UnsentEdits & { by: string; sent?: { id: string; changes: UnsentEdits["changes"] } };

export interface LeftBackup {
  key: string;
  text: string;
  edits: z.infer<typeof backupSchema> | undefined;
}

/** The document that a backup builds on has a key of its own, since it is large and changes only with a save. */
const baseKeyOf = (key: string): string => `slotwork base of ${key}`;
const storedBases = new WeakMap<GraphDocument, string>();

const read = (key: string): unknown => tryParseJson(localStorage.getItem(key) ?? "");

/** Gives whether the browser had room for it. If not, the page still warns before it is left unsaved. */
function store(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function discardBackup(key: string): void {
  for (const part of [key, baseKeyOf(key)]) localStorage.removeItem(part);
  noteBackupsChanged();
}

/** Keeps in the browser what the server may not have: the save that is under way, and the edits after it. */
export function writeBackup(graphId: string, tabId: string, base: GraphDocument, backup: Backup): void {
  const key = backupPrefixOf(graphId) + tabId;
  const baseKey = baseKeyOf(key);
  const hasBase = storedBases.get(base) === key && Object.hasOwn(localStorage, baseKey);
  if (!backup.sent && backup.changes.length + backup.clashes.length === 0) {
    discardBackup(key);
    return;
  }
  if (!hasBase || !store(key, backup)) {
    // The edits matter more than their base, so they get the room first.
    localStorage.removeItem(baseKey);
    if (store(key, backup) && store(baseKey, base)) storedBases.set(base, key);
  }
  noteBackupsChanged();
}

/** Tells other tabs that this one is open, and will send its own edits. Browsers have locks only over HTTPS and on loopback. */
export function claimBackup(graphId: string, tabId: string): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  void navigator.locks?.request(backupPrefixOf(graphId) + tabId, () => released);
  return release;
}

/** What this person's closed pages left. One that cannot be read has no `edits`. */
export async function leftBackups(graphId: string, email: string): Promise<LeftBackup[]> {
  const keys = backupKeysOf(graphId, email);
  const open = (await navigator.locks?.query())?.held ?? [];
  return keys.flatMap((key) => {
    const text = open.some(({ name }) => name === key) ? null : localStorage.getItem(key);
    return text === null ? [] : { key, text, edits: backupSchema.safeParse(tryParseJson(text)).data };
  });
}

/**
 * Takes the edits that this person's closed pages left unsaved. `lastSaves` tells which of their saves did arrive.
 * The others may yet, so their ids are given too.
 */
export async function takeBackups(
  graphId: string,
  email: string,
  lastSaves: readonly string[],
): Promise<{ left: LeftEdits[]; underWay: string[] }> {
  const taken = { left: [] as LeftEdits[], underWay: [] as string[] };
  for (const { key, edits } of await leftBackups(graphId, email)) {
    if (!edits) continue;
    const { sent, changes, clashes } = edits;
    const base = graphDocumentSchema.safeParse(read(baseKeyOf(key))).data as GraphDocument | undefined;
    discardBackup(key);
    const isApplied = lastSaves.includes(sent?.id ?? "");
    if (sent && !isApplied) taken.underWay.push(sent.id);
    taken.left.push({ base, sent: sent && { changes: sent.changes, isApplied }, changes, clashes });
  }
  return taken;
}
