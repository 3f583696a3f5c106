import type { Json } from "../../common/json.ts";
import { MEDIA } from "../../connection/connection.ts";
import { toolRefsOf } from "../../graph/mentions.ts";
import type { StepOf } from "../../graph/step.ts";
import { textOf } from "../../template/content.ts";
import { Conversation, makeOffer, modelChoiceOf } from "../conversation.ts";
import type { EventOf, StepResult } from "../events.ts";
import type { Reading } from "../json-reply.ts";
import { jsonReplyProblem, readJsonReply } from "../json-reply.ts";
import type { Flow } from "../scheduler.ts";
import type { StepInput } from "./step-input.ts";
import { recordStart } from "./step-input.ts";

export function* runGenerate(step: StepOf<"generate">, input: StepInput): Flow<StepResult> {
  const { frame, prompt, history } = input;
  const { system: template, output = { type: "text" } } = step.configuration;
  const instructions = input.chips.fill(template ?? "");
  const system = template ? textOf(instructions) : undefined;
  // A system prompt can hold only text, so its files open the conversation.
  const inputs = [instructions.filter(({ type }) => type === "file"), ...history, prompt];
  yield* recordStart(input, system);
  const medium = MEDIA.find((candidate) => candidate === output.type);
  const choice = { ...modelChoiceOf(step.configuration, medium ? [] : toolRefsOf(step)), medium };
  const offer = yield* makeOffer(frame, choice);
  const conversation = new Conversation(frame, { ...choice, offer, system, inputs, output });
  if (output.type !== "json") return { output: yield* conversation.answer() };

  // Engine 1 stored no verdict with a reply, so its replies are checked here.
  const read = (
    text: string,
    { jsonProblem = jsonReplyProblem(text, output) }: EventOf<"model.replied">,
  ): Reading<Json> => (jsonProblem === null ? readJsonReply(text) : { problem: jsonProblem });
  for (;;) {
    const reading = yield* conversation.answerAs(read);
    if (reading.problem === undefined) return { output: [{ type: "json", value: reading.value }] };
    yield* frame.failUntilRetried({
      message: `The model twice gave a reply that cannot be used. ${reading.problem}`,
      fix: "Retry, simplify the schema, or choose a stronger model.",
    });
    conversation.correct(reading.problem);
  }
}
