import type { JsonObject } from "@slotwork/core/common";
import { isTimeZone } from "@slotwork/core/trigger";
import type { ToolEnd } from "./result.ts";
import { jsonResult, textResult } from "./result.ts";

export function currentTime({ timezone = "UTC" }: JsonObject): ToolEnd {
  const timeZone = String(timezone);
  if (!isTimeZone(timeZone)) return textResult("That is not an IANA time zone, such as Europe/Oslo.", true);
  const now = new Date();
  return jsonResult({
    iso: now.toISOString(),
    local: new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeStyle: "long", timeZone }).format(now),
  });
}
