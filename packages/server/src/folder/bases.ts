// A base is what a folder's author can be taken to have seen of a team. Whatever differs from it is someone else's work.
import { filterKeys } from "@slotwork/core/common";
import type { Digests } from "@slotwork/core/folder";
import type { Database } from "@slotwork/db/client";

/** In a base, how many applies the team had had. It tells which of two bases is the newer. */
export const APPLIES = "applies";

export const appliesIn = (base: Digests | undefined): number => Number(base?.[APPLIES] ?? 0);

/** What the applies so far have left. A thing that one of them deleted has an empty digest. */
export async function readApplied(db: Database, teamId: string): Promise<Digests | undefined> {
  const row = await db.prisma.appliedFolder.findUnique({ where: { teamId } });
  return row ? JSON.parse(row.digests) : undefined;
}

export async function saveApplied(db: Database, teamId: string, applied: Digests): Promise<void> {
  const digests = JSON.stringify(applied);
  await db.prisma.appliedFolder.upsert({ where: { teamId }, create: { teamId, digests }, update: { digests } });
}

export const withoutDeleted = (base: Digests): Digests => filterKeys(base, (key) => base[key] !== "");

/** With no lock for the team, what was applied stands in for it. With neither, there is none. */
export function baseOf(
  pulled: Digests | undefined,
  applied: Digests | undefined,
  replaceApplied = false,
): Digests | undefined {
  const isLockEnough = pulled && (!replaceApplied || appliesIn(pulled) >= appliesIn(applied));
  return isLockEnough || !applied ? pulled : withoutDeleted({ ...pulled, ...applied });
}
