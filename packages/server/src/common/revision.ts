import { SlotworkError } from "@slotwork/core/common";

/** Refuses a change that was made, or confirmed, with an older state in view. A caller that names none is not checked. */
export function requireRevision<Revision extends number | string | null>(
  seen: Revision | undefined,
  current: Revision,
  what: string,
): void {
  if (seen !== undefined && seen !== current) throw staleError(what);
}

export function staleError(what: string): SlotworkError {
  const message = `Someone else changed ${what} meanwhile, so nothing was done. Look at it as it is now, then try again.`;
  return new SlotworkError("conflict", message, [{ path: ["revision"], message }]);
}
