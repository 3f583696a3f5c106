import { isSlotworkError } from "../../common/errors.ts";
import type { Json, JsonObject } from "../../common/json.ts";
import { isObject, own } from "../../common/json.ts";
import { quoteList } from "../../common/names.ts";
import { parseWith } from "../../common/parse-with.ts";
import type { Field } from "../../parameter/metadata.ts";
import { answerInputSchema, checkAnswer } from "../answer.ts";
import { describeNeededGrant } from "../connect.ts";
import type { Answer, EventOf, RequestBody } from "../events.ts";
import type { Frame } from "../frame.ts";
import type { Flow } from "../scheduler.ts";
import type { CaseSetup } from "../work.ts";
import { failCase, valueForTool } from "./stand-in.ts";

/** Who is recorded as having answered. */
const THE_CASE = "the case";

/** Every `ask` step's field has the same name, so its answer goes by the step. */
function keysOf({ step }: Frame, { name, formerNames = [] }: Field, isQuestion: boolean): string[] {
  return step.type === "ask" && isQuestion ? [step.id, step.title, name] : [name, ...formerNames];
}

function valuesFor(frame: Frame, answers: JsonObject, body: RequestBody & { kind: "parameters" }): Answer | string {
  if (body.connect) return describeNeededGrant(body.connect);
  const found = body.fields.map((field) => {
    const keys = keysOf(frame, field, body.question !== undefined);
    return {
      field,
      key: keys[0] ?? "",
      value: keys.map((key) => own(answers, key)).find((given) => given !== undefined),
    };
  });
  const missing = found.filter(({ field, value }) => field.required && value === undefined);
  if (missing.length > 0)
    return `A person would be asked, and the case has no answer for ${quoteList(missing.map(({ key }) => key))}.`;
  return {
    values: Object.fromEntries(found.flatMap(({ field, value }) => (value === undefined ? [] : [[field.name, value]]))),
  };
}

/** No write goes out, so a call counts as approved unless the case says otherwise. */
function decisionOf(given: Json = "approve"): Answer {
  const decision = given === true ? "approve" : given === false ? "deny" : given;
  return parseWith(answerInputSchema, isObject(decision) ? decision : { decision });
}

function answerOf(frame: Frame, answers: JsonObject, body: RequestBody, toolId: string): Answer | string {
  // The same edit would be refused again and again.
  if (body.kind === "approval" && body.refusedEdit)
    return `The case approves ${body.tool} with an edit. ${body.notice}`;
  try {
    const answer =
      body.kind === "parameters" ? valuesFor(frame, answers, body) : decisionOf(valueForTool(frame, answers, toolId));
    return typeof answer === "string" ? answer : checkAnswer({ ...body, step: frame.step.title }, answer);
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
    return `The case's answer does not fit. ${error.message}`;
  }
}

/** Answers in a person's place, or fails the run. `toolId` is that of the call which needs approval. */
export function* answerFromCase(
  frame: Frame,
  { answers = {} }: CaseSetup,
  body: RequestBody,
  toolId = "",
): Flow<EventOf<"request.answered">> {
  const answer = answerOf(frame, answers, body, toolId);
  if (typeof answer === "string") return yield* failCase(frame, answer, "Mend the case, and run it again.");
  if (answer.decision === "approve") frame.state.caseNotes.approved.add(frame.at);
  return yield* frame.record({ type: "request.answered", at: frame.nextAddress("request"), answer, by: THE_CASE });
}
