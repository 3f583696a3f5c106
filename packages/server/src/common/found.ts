import { SlotworkError } from "@slotwork/core/common";
import * as z from "zod";

export function found<T>(row: T | null | undefined, what: string): T {
  if (row === null || row === undefined) throw new SlotworkError("not_found", `There is no such ${what} in this team.`);
  return row;
}

/** An id that cannot be one of ours finds nothing, where PostgreSQL would raise an error. */
export function requireUuid(id: string, what: string): string {
  return found(z.guid().safeParse(id).data, what);
}
