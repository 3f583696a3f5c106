/** A part of a list that is newest first. With no `limit`, all the rest of it. */
export interface ListPage {
  limit?: number;
  offset?: number;
}

export function pageOf({ limit, offset }: ListPage): { take?: number; skip?: number } {
  return { take: limit, skip: offset };
}
