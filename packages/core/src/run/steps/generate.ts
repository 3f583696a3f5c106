import { toolRefsOf } from "../../graph/mentions.ts";
import { normalizeSchema } from "../../schema/normalize.ts";
import { Conversation, makeOffer, readJsonReply } from "../conversation.ts";
import type { Flow } from "../scheduler.ts";
import type { StepResult } from "../scope.ts";
import type { StepInput } from "./run-step.ts";

export function* runGenerate(
  { frame, step, prompt, history }: StepInput<"generate">,
  system: string | undefined,
): Flow<StepResult> {
  const { model, output = { type: "text" } } = step.configuration;
  const choice = { model, refs: output.type === "image" || output.type === "speech" ? [] : toolRefsOf(step) };
  const offer = yield* makeOffer(frame, choice);
  const conversation = new Conversation(frame, { ...choice, offer, system, inputs: [...history, prompt], output });
  if (output.type !== "json") return { output: yield* conversation.answer() };

  const schema = output.schema && normalizeSchema(output.schema).schema;
  for (;;) {
    const reading = yield* conversation.answerAs((text) => readJsonReply(text, schema));
    if (reading.problem === undefined) return { output: [{ type: "json", value: reading.value }] };
    yield* frame.failUntilRetried({
      message: `The model twice gave a reply that cannot be used. ${reading.problem}`,
      fix: "Retry, simplify the schema, or choose a stronger model.",
    });
    conversation.correct(reading.problem);
  }
}
