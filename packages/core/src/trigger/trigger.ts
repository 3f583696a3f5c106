import equal from "fast-deep-equal";
import * as z from "zod";
import { jsonObjectSchema, withoutUndefined } from "../common/json.ts";
import { addressSchema } from "../connection/fields.ts";
import { followUpSchema } from "../run/follow-up.ts";
import { plainNameSchema } from "../team/people.ts";
import type { Timing } from "./cron.ts";
import { cronProblem, isTimeZone, nextTimes } from "./cron.ts";
import type { EventSettings } from "./webhook.ts";
import { eventShape } from "./webhook.ts";

export const timingSchema = z.object({
  cron: z
    .string()
    .trim()
    .max(200)
    .superRefine((cron, context) => {
      const message = cronProblem(cron);
      if (message) context.addIssue({ code: "custom", message });
    }),
  timeZone: z.string().refine(isTimeZone, "Name a time zone, such as Europe/Oslo or UTC."),
});

/** What a schedule and a webhook have in common: which run they start. */
export const triggerSchema = followUpSchema.extend({
  name: z.string().trim().min(1, "Give it a name.").max(80, "Use at most 80 characters."),
  graphId: z.string().min(1, "Choose a published graph."),
  /** Left out, the newest published version at the time. */
  version: z.number().int().positive().optional(),
  context: z.string().optional(),
  inputs: jsonObjectSchema.optional(),
  paused: z.boolean().optional(),
});
export const scheduleSchema = triggerSchema.extend(timingSchema.shape);
export const webhookSchema = triggerSchema.extend(eventShape);
export type TriggerSettings = z.infer<typeof triggerSchema> & Partial<Timing> & EventSettings;
/** Settings as a save gives them. */
export type TriggerInput = z.infer<typeof webhookSchema> & Partial<Timing>;

export const endpointSchema = z.object({ name: plainNameSchema, url: addressSchema });

export function nextTimeOf({ cron, timeZone, paused }: TriggerSettings, after: Date): Date | null {
  return (cron && timeZone && !paused && nextTimes({ cron, timeZone }, after, 1)[0]) || null;
}

export type TriggerKind = "schedule" | "webhook";

/** Whether two settings start the same runs at the same times. The name and the pause do not count. */
export function startTheSame(one: TriggerSettings, other: TriggerSettings): boolean {
  const essence = ({ name: _name, paused: _paused, inputs = {}, assignees = {}, context, ...rest }: TriggerSettings) =>
    withoutUndefined({ ...rest, inputs, assignees, context: context || undefined });
  return equal(essence(one), essence(other));
}
