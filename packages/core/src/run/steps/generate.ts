import { toolRefsOf } from "../../graph/mentions.ts";
import type { StepOf } from "../../graph/step.ts";
import { normalizeSchema } from "../../schema/normalize.ts";
import { textOf } from "../../template/content.ts";
import { Conversation, makeOffer, readJsonReply } from "../conversation.ts";
import type { Flow } from "../scheduler.ts";
import type { StepResult } from "../scope.ts";
import type { StepInput } from "./step-input.ts";
import { fillInScope, recordStart } from "./step-input.ts";

export function* runGenerate(step: StepOf<"generate">, input: StepInput): Flow<StepResult> {
  const { frame, prompt, history } = input;
  const { model, system: template, output = { type: "text" } } = step.configuration;
  const system = template ? textOf(fillInScope(frame.scope, template)) : undefined;
  yield* recordStart(input, system);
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
