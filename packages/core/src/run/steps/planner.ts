import * as z from "zod";
import { formatIssue } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { stringifyJson } from "../../common/long-number.ts";
import { truncate } from "../../common/names.ts";
import { issuesOf } from "../../common/parse-with.ts";
import type { PlanStrategy } from "../../graph/step.ts";
import { DESCRIBE_TOOLS } from "../../layer/tool-id.ts";
import type { Schema } from "../../schema/walk.ts";
import type { ConversationStart } from "../conversation.ts";
import { Conversation } from "../conversation.ts";
import type { Offer, PlanTask } from "../events.ts";
import type { Frame } from "../frame.ts";
import type { Reading } from "../json-reply.ts";
import { readJsonReply } from "../json-reply.ts";
import type { Flow } from "../scheduler.ts";

const PLAN_SCHEMA: Schema = {
  type: "object",
  properties: {
    thinking: { type: "string", description: "Brief reasoning about how to divide the work." },
    todo: {
      type: "array",
      items: {
        type: "object",
        properties: {
          task: { type: "string", description: "A complete instruction that makes sense by itself." },
          label: { type: "string", description: "A few words that name the task." },
        },
        required: ["task", "label"],
        additionalProperties: false,
      },
    },
  },
  required: ["thinking", "todo"],
  additionalProperties: false,
};

const planReplySchema = z.object({
  todo: z
    .array(z.object({ task: z.string().min(1), label: z.string().optional() }))
    .max(LIMITS.planTasks, `A plan may have at most ${LIMITS.planTasks} tasks.`),
});

const STRATEGY_ADVICE: Record<PlanStrategy, string> = {
  parallel: "The tasks run at the same time, so none may depend on another.",
  sequential: "The tasks run in order, and each sees the results before it.",
  adaptive:
    "The tasks run in order, and you will revise the plan after each. List only what remains: nothing, once the objective is met.",
};

function plannerInstructions(strategy: PlanStrategy, offer: Offer): string {
  const tools = offer.tools
    .filter(({ id }) => id !== DESCRIBE_TOOLS)
    .map(({ declaration }) => stringifyJson(declaration));
  return [
    `Divide the user's objective into tasks for another model to carry out. Do not carry them out yourself. ${STRATEGY_ADVICE[strategy]}`,
    ...(tools.length > 0 ? [`That model can call these tools:\n${tools.join("\n")}`] : []),
    'Reply as JSON: {"thinking": "...", "todo": [{"task": "...", "label": "..."}]}.',
  ].join("\n\n");
}

function readPlan(text: string, mayBeEmpty: boolean): Reading<PlanTask[]> {
  const reply = readJsonReply(text);
  if (reply.problem !== undefined) return reply;
  const plan = planReplySchema.safeParse(reply.value);
  if (!plan.success) return { problem: issuesOf(plan.error).slice(0, 3).map(formatIssue).join(" ") };
  if (plan.data.todo.length === 0 && !mayBeEmpty) return { problem: "The plan has no tasks." };
  return { value: plan.data.todo.map(({ task, label }) => ({ task, label: label || truncate(task, 60) })) };
}

/** Asks for the tasks that remain. The planner is told of the tools, and cannot call them. */
export function* askPlanner(
  frame: Frame,
  start: ConversationStart,
  strategy: PlanStrategy,
): Flow<{ reading: Reading<PlanTask[]>; offer: Offer }> {
  const conversation = new Conversation(frame, {
    ...start,
    system: (offer) => plannerInstructions(strategy, offer),
    output: { type: "json", schema: PLAN_SCHEMA },
  });
  const reading = yield* conversation.answerAs((text) => readPlan(text, start.purpose === "replan"));
  return { reading, offer: conversation.offer };
}
