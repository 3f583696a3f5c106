import { isObject } from "../../common/json.ts";
import { quoteList, sameWords, truncate } from "../../common/names.ts";
import type { Compared } from "../../condition/decide.ts";
import { describeCompared } from "../../condition/decide.ts";
import { OTHERWISE_ROUTE, routesOf } from "../../graph/check-route.ts";
import type { StepOf } from "../../graph/step.ts";
import { joinOutputs, textOf } from "../../template/content.ts";
import { Conversation, makeOffer, modelChoiceOf } from "../conversation.ts";
import type { StepResult } from "../events.ts";
import type { Reading } from "../json-reply.ts";
import { readJsonReply } from "../json-reply.ts";
import type { Flow } from "../scheduler.ts";
import type { StepInput } from "./step-input.ts";
import { recordStart } from "./step-input.ts";
import { holds } from "./test-condition.ts";

const ADD_OTHERWISE = `Add a branch marked ${OTHERWISE_ROUTE} for everything else, and start a new run.`;

function* takeRoute({ frame, prompt, history }: StepInput, words: string): Flow<StepResult> {
  const routes = routesOf(frame.scope.document, frame.scope.scopeId, frame.step.id);
  const route =
    routes.find((label) => label === words) ??
    routes.find((label) => sameWords(label, words)) ??
    routes.find((label) => label === OTHERWISE_ROUTE);
  if (route === undefined) {
    return yield* frame.failForGood({
      message: "Its text matches none of its branches.",
      detail: `"${truncate(words, 200)}" matches none of its branches: ${quoteList(routes)}.`,
      fix: ADD_OTHERWISE,
    });
  }
  return { output: joinOutputs([...history, prompt]), route };
}

function* routeByRule({ configuration: { rules = [] } }: StepOf<"route">, input: StepInput): Flow<StepResult> {
  const { frame, chips, prompt, history } = input;
  const compared: Compared[] = [];
  const route = rules.find(({ when }) => holds(chips, when, compared))?.route ?? OTHERWISE_ROUTE;
  if (routesOf(frame.scope.document, frame.scope.scopeId, frame.step.id).includes(route))
    return { output: joinOutputs([...history, prompt]), route, compared };
  return yield* frame.failForGood({
    message: "None of its rules holds.",
    detail: `None of its rules holds. It compared ${truncate(compared.map(describeCompared).join("; "), 1000)}.`,
    fix: ADD_OTHERWISE,
  });
}

export function runRoute(step: StepOf<"route">, input: StepInput): Flow<StepResult> {
  if (step.configuration.by === "rule") return routeByRule(step, input);
  if (step.configuration.by === "model") return routeByModel(step, input);
  return takeRoute(input, textOf(step.configuration.prompt === "" ? joinOutputs(input.history) : input.prompt));
}

function* routeByModel(step: StepOf<"route">, input: StepInput): Flow<StepResult> {
  const { frame, prompt, history } = input;
  yield* recordStart(input);
  const routes = routesOf(frame.scope.document, frame.scope.scopeId, step.id);
  const otherwise = routes.includes(OTHERWISE_ROUTE);
  const labels = [...routes.filter((label) => label !== OTHERWISE_ROUTE), ...(otherwise ? [OTHERWISE_ROUTE] : [])];
  const schema = {
    type: "object",
    properties: { route: { type: "string", enum: labels } },
    required: ["route"],
    additionalProperties: false,
  };
  const system = `Choose the one route that fits best, from: ${quoteList(labels)}.${otherwise ? ` Choose "${OTHERWISE_ROUTE}" only if no other fits.` : ""} Reply as JSON: {"route": "..."}.`;
  const choice = modelChoiceOf(step.configuration, []);
  const conversation = new Conversation(frame, {
    ...choice,
    offer: yield* makeOffer(frame, choice),
    system,
    inputs: [...history, prompt],
    output: { type: "json", schema },
  });
  const read = (text: string): Reading<string> => {
    const reply = readJsonReply(text);
    const words = reply.problem === undefined ? (isObject(reply.value) ? reply.value.route : reply.value) : text;
    const label = labels.find((candidate) => sameWords(candidate, String(words)));
    return label === undefined ? { problem: `The route must be one of: ${quoteList(labels)}.` } : { value: label };
  };
  for (;;) {
    const reading = yield* conversation.answerAs(read);
    if (reading.problem === undefined) return yield* takeRoute(input, reading.value);
    if (otherwise)
      return {
        ...(yield* takeRoute(input, OTHERWISE_ROUTE)),
        warnings: [`The model named no branch, so the one marked ${OTHERWISE_ROUTE} was taken.`],
      };
    yield* frame.failUntilRetried({
      message: "The model twice failed to name one of its branches.",
      fix: "Retry, or describe the branches in the prompt.",
    });
    conversation.correct(reading.problem);
  }
}
