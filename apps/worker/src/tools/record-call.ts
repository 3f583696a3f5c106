import type { Json } from "@slotwork/core/common";
import { filterKeys } from "@slotwork/core/common";
import type { Verdict } from "@slotwork/core/visibility";
import type { LoggedCall } from "@slotwork/server/calls";
import equal from "fast-deep-equal";
import type { Services } from "../services/services.ts";

/** What the log keeps of the gate's verdict: enough to show the call, and to try other rules on it. */
export function loggedVerdict(
  verdict: Verdict,
  stored: Json,
): Pick<LoggedCall, "hiddenAttempts"> & Partial<LoggedCall> {
  if (verdict.outcome === "incomplete") return { hiddenAttempts: 0 };
  if (verdict.outcome === "rejected")
    return { outcome: "rejected", hiddenAttempts: verdict.hiddenAttempts.length, reason: verdict.reason };
  const { supplied, effective, readings } = verdict;
  const origins = filterKeys(verdict.origins, (name) => verdict.origins[name]?.from !== "caller");
  return {
    hiddenAttempts: 0,
    effective,
    ...(!equal(supplied, stored) && { supplied }),
    ...(Object.keys(origins).length > 0 && { origins }),
    ...(readings && { reason: readings.join(" ") }),
  };
}

/** Logs a call with what the gate made of it. */
export function recordCall(
  { updates, metrics }: Services,
  call: Omit<LoggedCall, "hiddenAttempts">,
  verdict: Verdict,
  entryId?: string,
): void {
  if (verdict.outcome === "rejected") metrics.rejections.inc({ hidden: String(verdict.hiddenAttempts.length > 0) });
  updates.logCall({ ...call, ...loggedVerdict(verdict, call.stored) }, entryId);
}
