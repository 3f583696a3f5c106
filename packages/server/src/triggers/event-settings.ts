import { invalidInput, withoutUndefined } from "@slotwork/core/common";
import type { TriggerInput, TriggerSettings } from "@slotwork/core/trigger";
import { requireDecidable } from "@slotwork/core/trigger";
import { secretProblem } from "./signatures.ts";

/**
 * A save's settings without their secret. A map, a condition or a signature that the save does not mention stays, so
 * that a script which knows nothing of them cannot open a webhook.
 */
export function withEventSettings(
  { map, when, verify, ...rest }: TriggerInput,
  stored: TriggerSettings | undefined,
): { settings: TriggerSettings; secret: string | undefined } {
  const kept = <T>(given: T | null | undefined, before: T | undefined): T | undefined =>
    given === undefined ? before : (given ?? undefined);
  if (when) requireDecidable(when);
  const message = verify?.secret
    ? secretProblem(verify.scheme, verify.secret)
    : verify && verify.scheme !== stored?.verify?.scheme && "Give the signing secret.";
  if (message) throw invalidInput([{ path: ["verify", "secret"], message }]);
  const events = {
    map: kept(map, stored?.map),
    when: kept(when, stored?.when),
    verify: kept(verify && { scheme: verify.scheme }, stored?.verify),
  };
  return { settings: { ...rest, ...withoutUndefined(events) }, secret: verify?.secret };
}
