import * as z from "zod";
import { closedObject } from "../common/parse-with.ts";

export const PERIOD_SECONDS = { minute: 60, hour: 3600, day: 86_400 };
export const LIMIT_PERIODS = ["minute", "hour", "day"] as const satisfies (keyof typeof PERIOD_SECONDS)[];

const MOST_LIMITS = 100;

const callLimitSchema = closedObject({
  calls: z.int32({ error: "Give a whole number of calls." }).min(1, "Give a number above 0."),
  per: z.enum(LIMIT_PERIODS),
});
export type CallLimit = z.infer<typeof callLimitSchema>;

/** By a tool's id or a pattern. The tools that one pattern matches share its calls. */
export const callLimitsSchema = z
  .record(z.string().min(1).max(300), callLimitSchema)
  .refine((limits) => Object.keys(limits).length <= MOST_LIMITS, `A context may have ${MOST_LIMITS} limits.`);
export type CallLimits = z.infer<typeof callLimitsSchema>;

export function printCallLimit({ calls, per }: CallLimit): string {
  return `${calls.toLocaleString("en")} ${calls === 1 ? "call" : "calls"} ${per === "hour" ? "an" : "a"} ${per}`;
}
