import { isSlotworkError, messageOf } from "@slotwork/core/common";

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
