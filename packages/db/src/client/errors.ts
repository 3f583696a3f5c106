import { isSlotworkError, messageOf, SlotworkError } from "@slotwork/core/common";
import { z } from "zod";

/** Whether the same query may work later: the database is restarting, unreachable or overloaded. */
export function isTransient(error: unknown): boolean {
  if (isSlotworkError(error)) return false;
  const { code = "" } = error as { code?: string };
  return (
    /^(08|57P|53|40|E[A-Z]+$|P10|P2024|P2028)/.test(code) ||
    /connection|terminat|timeout exceeded|shutting down|starting up|not queryable|reach database/i.test(
      messageOf(error),
    )
  );
}

export function isUniqueViolation(error: unknown): boolean {
  return (error as { code?: string } | undefined)?.code === "P2002";
}

export function found<T>(row: T | null | undefined, what: string): T {
  if (row === null || row === undefined) throw new SlotworkError("not_found", `There is no such ${what} in this team.`);
  return row;
}

/** An id that cannot be one of ours finds nothing, where PostgreSQL would raise an error. */
export function requireUuid(id: string, what: string): string {
  return found(z.guid().safeParse(id).data, what);
}
