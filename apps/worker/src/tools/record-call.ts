import type { Verdict } from "@slotwork/core/visibility";
import type { LoggedCall } from "@slotwork/server/calls";
import type { Services } from "../services/services.ts";

/** Logs a call with what the gate made of it. */
export function recordCall(
  { updates, metrics }: Services,
  call: Omit<LoggedCall, "hiddenAttempts">,
  verdict: Verdict,
  entryId?: string,
): void {
  if (verdict.outcome !== "rejected") {
    updates.logCall(
      {
        ...call,
        hiddenAttempts: 0,
        effective: verdict.outcome === "admitted" ? verdict.effective : undefined,
        reason: verdict.outcome === "admitted" ? verdict.readings?.join(" ") : undefined,
      },
      entryId,
    );
    return;
  }
  metrics.rejections.inc({ hidden: String(verdict.hiddenAttempts.length > 0) });
  updates.logCall({
    ...call,
    outcome: "rejected",
    hiddenAttempts: verdict.hiddenAttempts.length,
    reason: verdict.reason,
  });
}
