import { storable } from "@slotwork/db/client";

/** A part of a list that is newest first. With no `limit`, all the rest of it. */
export interface ListPage {
  limit?: number;
  offset?: number;
}

export function pageOf({ limit, offset }: ListPage): { take?: number; skip?: number } {
  return { take: limit, skip: offset };
}

/** A filter on text that holds these words, in any letter case. */
export function containing(words: string): { contains: string; mode: "insensitive" } {
  return {
    contains: storable(words)
      .trim()
      .replace(/[\\%_]/g, "\\$&"),
    mode: "insensitive",
  };
}

/** A list's pages, each read only when the one before it has been taken. */
export async function* everyPage<Page extends { nextCursor: number | null }>(
  read: (cursor?: number) => Promise<Page>,
): AsyncGenerator<Page> {
  for (let cursor: number | null | undefined; cursor !== null; ) {
    const page = await read(cursor);
    yield page;
    cursor = page.nextCursor;
  }
}
