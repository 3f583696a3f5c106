import { didYouMean, invalidInput, SlotworkError } from "@slotwork/core/common";
import type { ApiOutline } from "@slotwork/core/openapi";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { found, requireUuid } from "../common/found.ts";
import { requireRevision } from "../common/revision.ts";
import { changeConnection } from "./connections.ts";

export interface ApiOperations extends ApiOutline {
  /** The operations that are tools. Null is all, those that the document gains later too. */
  picked: string[] | null;
  revision: number;
}

function outlineOf({ kind, outline }: { kind: string; outline: string | null }): ApiOutline {
  if (kind !== "openapi") throw new SlotworkError("invalid", "Only an OpenAPI connection has operations.");
  if (!outline) throw new SlotworkError("conflict", "Its document has not been read yet.");
  return JSON.parse(outline);
}

export async function listOperations(db: Database, { teamId }: Actor, id: string): Promise<ApiOperations> {
  const row = found(
    await db.prisma.connection.findFirst({
      where: { teamId, id: requireUuid(id, "connection") },
      select: { kind: true, outline: true, operations: true, revision: true },
    }),
    "connection",
  );
  return { ...outlineOf(row), picked: JSON.parse(row.operations ?? "null"), revision: row.revision };
}

export function pickOperations(
  db: Database,
  actor: Actor,
  { id, operations, revision }: { id: string; operations: string[] | null; revision?: number },
): Promise<void> {
  return changeConnection(db, actor, id, "changed", async (client, before) => {
    requireRevision(revision, before.revision, `the connection "${before.name}"`);
    const names = new Set(outlineOf(before).operations.map(({ name }) => name));
    // A document can lack an operation for a while, and its pick stays meanwhile.
    const earlier = new Set<string>(JSON.parse(before.operations ?? "[]"));
    const unknown = operations?.find((name) => !names.has(name) && !earlier.has(name));
    if (unknown !== undefined)
      throw invalidInput([
        { path: ["operations"], message: `The document has no operation "${unknown}".${didYouMean(unknown, names)}` },
      ]);
    const picked = operations && [...new Set(operations)];
    await client.connection.update({
      where: { id },
      data: { operations: picked && JSON.stringify(picked), revision: { increment: 1 } },
    });
    return `operations: ${picked?.length ?? "all"} of ${names.size}`;
  });
}
