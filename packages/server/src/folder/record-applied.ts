import type { Digests } from "@slotwork/core/folder";
import { printLock, thingNames } from "@slotwork/core/folder";
import type { Database } from "@slotwork/db/client";
import { APPLIES, appliesIn, readApplied, saveApplied, withoutDeleted } from "./bases.ts";
import { secretKeyOf } from "./digests.ts";
import type { LoadedFolder, Plan } from "./plan-changes.ts";
import { keyOf } from "./read-team.ts";

/** The digests of what is now as the folder says. What was only left, and a secret that someone else has set, stay unseen. */
function settledDigests(before: Plan, after: Plan): Digests {
  const removed = before.changes.filter(({ action }) => action === "remove");
  const keys = [...thingNames(after.wanted.folder), ...removed].flatMap((thing) => {
    const [key, secretKey] = [keyOf(thing), secretKeyOf(thing)];
    const isSecretSeen = after.confirmed.has(key) || !before.base || before.base[secretKey] === before.now[secretKey];
    return after.team.hidden.has(key) ? [] : [key, ...(isSecretSeen ? [secretKey] : [])];
  });
  return Object.fromEntries(keys.map((key) => [key, after.now[key] ?? ""]));
}

/** Notes on the server what has been applied, and gives the folder's new lock. */
export async function recordApplied(
  db: Database,
  teamId: string,
  { lock }: LoadedFolder,
  before: Plan,
  after: Plan,
): Promise<string> {
  const earlier = await readApplied(db, teamId);
  const applies = String(appliesIn(earlier) + Number(before.changes.length > 0));
  const settled = { ...settledDigests(before, after), [APPLIES]: applies };
  await saveApplied(db, teamId, { ...earlier, ...settled });
  return printLock({ ...lock, [teamId]: withoutDeleted({ ...(before.base ?? after.now), ...settled }) });
}
