import type { Database } from "@slotwork/db/client";

const REMOVALS = [".deleted", ".removed", ".archived", ".left", "revoked"];

export async function lastEntryId(db: Database, teamId: string): Promise<string> {
  const entry = await db.prisma.auditEntry.findFirst({
    where: { teamId },
    orderBy: { id: "desc" },
    select: { id: true },
  });
  return String(entry?.id ?? 0);
}

/** Whether anything of the team was deleted, revoked or archived after this entry of its log. */
export async function hasRemovalAfter(db: Database, teamId: string, entryId = "0"): Promise<boolean> {
  const entry = await db.prisma.auditEntry.findFirst({
    where: { teamId, id: { gt: BigInt(entryId) }, OR: REMOVALS.map((endsWith) => ({ action: { endsWith } })) },
    select: { id: true },
  });
  return entry !== null;
}
