import { filesIn, isFileRef } from "@slotwork/core/parameter";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { closedTo } from "../access/context-access.ts";

/** The same bytes are stored once for a team, so a file is open to whoever may see any place where it was used. */
export type FileUse = "team" | `context:${string}` | `user:${string}`;

export const fileUseIn = (context: string | null | undefined): FileUse => (context ? `context:${context}` : "team");
export const uploadBy = ({ userId }: Actor): FileUse => `user:${userId}`;

export async function filesOpenTo(
  db: Database,
  actor: Actor,
  ids: string[],
): Promise<{ id: string; mediaType: string; usedIn: string[] }[]> {
  if (ids.length === 0) return [];
  const files = await db.prisma.file.findMany({
    where: { teamId: actor.teamId, id: { in: ids } },
    select: { id: true, mediaType: true, usedIn: true },
  });
  const closed: string[] = (await closedTo(db, actor)).map(fileUseIn);
  const isOpen = (use: string): boolean => (use.startsWith("user:") ? use === uploadBy(actor) : !closed.includes(use));
  return closed.length === 0 ? files : files.filter(({ usedIn }) => usedIn.some(isOpen));
}

export async function mayOpenFilesIn(db: Database, actor: Actor, value: unknown): Promise<boolean> {
  const ids = new Set(
    filesIn(value)
      .filter(isFileRef)
      .map(({ id }) => id),
  );
  return (await filesOpenTo(db, actor, [...ids])).length === ids.size;
}
