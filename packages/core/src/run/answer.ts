import equal from "fast-deep-equal";
import * as z from "zod";
import { invalidInput } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { filterKeys, isObject, jsonObjectSchema, own } from "../common/json.ts";
import { parseWith } from "../common/parse-with.ts";
import { answerSchema } from "../parameter/values.ts";
import type { Answer, RunRequest } from "./events.ts";
import { DECISIONS } from "./events.ts";

const LONGEST_COMMENT = 2000;

export const answerInputSchema = z.object({
  values: z.custom<JsonObject>(isObject, "Expected an object of values by name.").optional(),
  decision: z.enum(DECISIONS).optional(),
  arguments: jsonObjectSchema.optional(),
  comment: z.string().trim().max(LONGEST_COMMENT, `Use at most ${LONGEST_COMMENT} characters.`).optional(),
});

function requireDecision(answer: Answer, allowed: NonNullable<Answer["decision"]>[]): void {
  if (!answer.decision || !allowed.includes(answer.decision))
    throw invalidInput([
      {
        path: ["decision"],
        message: `This request takes the decision ${allowed.map((word) => `"${word}"`).join(" or ")}.`,
      },
    ]);
}

/** Checks an answer against its request, and gives what is to be stored. A wrong one throws, naming the field. */
export function checkAnswer(request: RunRequest, answer: Answer): Answer {
  if (request.kind === "parameters") {
    if (!answer.values) throw invalidInput([{ path: ["values"], message: "This request takes values." }]);
    if (answer.comment) throw invalidInput([{ path: ["comment"], message: "Only a decision takes a comment." }]);
    return { values: parseWith(answerSchema(request.fields), answer.values) };
  }
  requireDecision(answer, request.kind === "approval" ? ["approve", "deny"] : ["retry", "skip"]);
  const decided = { decision: answer.decision, ...(answer.comment && { comment: answer.comment }) };
  if (answer.decision !== "approve" || !answer.arguments) return decided;
  // A first look, so that a plain mistake leaves the request open. The gate has the last word.
  const optional = request.fields.map((field) => ({ ...field, required: false }));
  const changed = filterKeys(
    answer.arguments,
    (name) =>
      !equal(own(answer.arguments, name), own(request.effective, name)) ||
      !request.fields.some((field) => field.name === name),
  );
  parseWith(answerSchema(optional), changed);
  return { ...decided, arguments: answer.arguments };
}
