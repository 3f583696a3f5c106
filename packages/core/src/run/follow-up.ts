import * as z from "zod";
import { own } from "../common/json.ts";
import type { Field } from "../parameter/metadata.ts";
import { emailSchema } from "../team/account.ts";
import type { NeededGrant, RunRequest } from "./events.ts";

const MINUTES_IN_A_YEAR = 525_600;

/** Who hears of a run that nobody watches, and how long it may wait. */
export const followUpSchema = z.object({
  /** Who is told of questions, approvals and a failure. By default, whoever started the run. */
  assignee: emailSchema.optional(),
  /** Who is asked for a parameter, by its name, in place of the assignee. */
  assignees: z.record(z.string(), emailSchema).optional(),
  /** How long each question or approval may stay open before the run fails. */
  deadlineMinutes: z.number().positive().max(MINUTES_IN_A_YEAR).optional(),
  /** The name of the endpoint that is told when the run waits or ends. */
  reportTo: z.string().min(1).optional(),
});
export type FollowUp = z.infer<typeof followUpSchema>;

export function assigneeOfField(followUp: FollowUp | undefined, { name, formerNames = [] }: Field): string | undefined {
  return [name, ...formerNames].map((key) => own(followUp?.assignees, key)).find(Boolean);
}

export function assigneeOf(followUp: FollowUp | undefined, request: RunRequest): string | undefined {
  if (request.kind === "parameters" && request.connect?.person) return request.connect.person;
  const fields = request.kind === "parameters" ? request.fields : [];
  return fields.map((field) => assigneeOfField(followUp, field)).find(Boolean) ?? followUp?.assignee;
}

/** The grant that a request waits for, if it does. */
export function neededGrantOf(request: RunRequest): NeededGrant | undefined {
  return request.kind === "parameters" ? request.connect : undefined;
}
