import type { Address } from "@slotwork/core/run";
import type { Database } from "@slotwork/db/client";
import { gathered, query } from "@slotwork/db/client";
import type { AuthorizedRun } from "../access/run-access.ts";

/** A piece of a reply that a model is still writing. An empty one means that the reply starts over. */
export interface TextChunk {
  at: Address;
  text: string;
}

export const appendChunk = gathered(
  async (db, chunks: (TextChunk & { runId: string })[]) => {
    await query(
      db,
      "append_chunks",
      `INSERT INTO "TextChunk" ("runId", address, text) SELECT * FROM unnest($1::uuid[], $2::text[], $3::text[])`,
      [chunks.map(({ runId }) => runId), chunks.map(({ at }) => at), chunks.map(({ text }) => JSON.stringify(text))],
    );
    return chunks.map(() => undefined);
  },
  ({ text }) => text.length,
);

export async function readChunks(
  db: Database,
  run: AuthorizedRun,
  afterId: number,
): Promise<(TextChunk & { id: number })[]> {
  const rows = await db.prisma.textChunk.findMany({
    where: { runId: run.id, id: { gt: afterId } },
    orderBy: { id: "asc" },
  });
  return rows.map(({ id, address, text }) => ({ id: Number(id), at: address, text: JSON.parse(text) }));
}

export async function deleteSpentChunks(db: Database): Promise<void> {
  await query(
    db,
    "delete_chunks",
    `DELETE FROM "TextChunk" c USING "Run" r WHERE r.id = c."runId" AND r.holder IS NULL`,
    [],
  );
}
