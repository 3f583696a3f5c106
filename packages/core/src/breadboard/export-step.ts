import type { Json, JsonObject } from "../common/json.ts";
import { isObject, mapStrings } from "../common/json.ts";
import { printArgumentText } from "../edit/argument-text.ts";
import { mapStepChips } from "../edit/steps.ts";
import { answerField } from "../graph/check-step.ts";
import type { Edge } from "../graph/document.ts";
import type { Step, StepHandlers } from "../graph/step.ts";
import { handleStep, stepTitle } from "../graph/step.ts";
import { isInlineFile } from "../parameter/file-value.ts";
import { printTypedText } from "../parameter/typed-text.ts";
import { chipTitle, printChip } from "../template/chip.ts";
import { mapChips } from "../template/parse.ts";
import type { BoardStep } from "./board.ts";
import { ROUTES_HEADING, ROUTING_TOOL } from "./import-step.ts";
import { ASK_USER, MODALITIES, mapStepKind, STRATEGIES } from "./step-kinds.ts";

const A2 = "embed://a2/a2.bgl.json";
const GENERATE = "embed://a2/generate.bgl.json#module:main";
const GENERATION_MODES = { text: "text", json: "text", image: "image", speech: "audio" };

const LOST_SETTINGS = {
  each: "its list, so it runs once",
  repeat: "its rounds, so it runs once",
  temperature: "its temperature",
  maxTokens: "its length",
  reasoning: "its reasoning",
  fallback: "its fallback model",
};

export type Lose = (what: string) => void;

export function boardContent(value: Json): JsonObject {
  const part: JsonObject = isInlineFile(value)
    ? { inlineData: { mimeType: value.mediaType, data: value.data } }
    : { text: printTypedText({ type: "text" }, value) };
  return { role: "user", parts: [part] };
}

function keyOf<T>(record: Record<string, T>, value: T): string | undefined {
  return Object.keys(record).find((key) => record[key] === value);
}

/** A placeholder's prompt holds the chips of all its settings as they are now, so the old ones become text. */
function withPlaceholderPrompt(original: BoardStep, prompt: string): JsonObject {
  const plain = mapStrings(original.configuration ?? {}, (text) => mapChips(text, chipTitle)) as JsonObject;
  return prompt === "" ? plain : { ...plain, [mapStepKind(original).promptKey || "prompt"]: boardContent(prompt) };
}

/** A board's step type and configuration for each of ours. `lose` notes what the board cannot say. */
const BOARD_STEPS: StepHandlers<[routes: readonly Edge[], lose: Lose], { type: string; configuration: JsonObject }> = {
  compose({ configuration: { prompt, value } }, _routes, lose) {
    if (value !== undefined) lose("the JSON that it builds, so it fills a text");
    const text = boardContent(value === undefined ? prompt : printArgumentText(value));
    return { type: `${A2}#module:combine-outputs`, configuration: { text } };
  },
  generate({ configuration: { prompt, system, output } }, _routes, lose) {
    if (output?.type === "json") lose("its JSON output, so it gives text");
    const configuration = {
      config$prompt: boardContent(prompt),
      "generation-mode": GENERATION_MODES[output?.type ?? "text"],
    };
    return {
      type: GENERATE,
      configuration: system ? { ...configuration, "b-system-instruction": boardContent(system) } : configuration,
    };
  },
  plan: ({ configuration: { prompt, strategy = "parallel" } }) => ({
    type: "embed://a2/go-over-list.bgl.json#module:main",
    configuration: { plan: boardContent(prompt), strategy: keyOf(STRATEGIES, strategy) ?? "" },
  }),
  ask(step, _routes, lose) {
    const { type, required } = answerField(step);
    const modality = keyOf(MODALITIES, type);
    if (!modality) lose(`the type of its answer (${type}), so it takes text`);
    const description = boardContent(step.configuration.prompt);
    return {
      type: `${A2}#${ASK_USER}`,
      configuration: { description, "p-modality": modality ?? "Text", "p-required": required },
    };
  },
  route({ configuration: { prompt, by } }, routes, lose) {
    if (by !== "model") lose(`routing by ${by === "rule" ? "rules" : "exact match"}, so a model chooses the branch`);
    const chips = routes.map(({ to, route }) =>
      printChip({ type: "tool", path: ROUTING_TOOL, title: route, instance: to }),
    );
    return {
      type: GENERATE,
      configuration: {
        config$prompt: boardContent(`${prompt}${ROUTES_HEADING}${chips.join(", ")}`),
        "generation-mode": "agent",
      },
    };
  },
  call(step, _routes, lose) {
    lose("a call without a model, so a model is asked to make it");
    const { tool, arguments: given = {} } = step.configuration;
    const lines = Object.entries(given).map(([name, value]) => `${name}: ${printArgumentText(value)}`);
    const prompt = [`Call ${printChip({ type: "tool", path: tool, title: stepTitle(step) })}.`, ...lines].join("\n");
    return { type: GENERATE, configuration: { config$prompt: boardContent(prompt), "generation-mode": "text" } };
  },
  placeholder({ id, configuration: { prompt, original: stored } }) {
    const { type, configuration } = isObject(stored) ? stored : ({} as JsonObject);
    const original = { id, type: String(type), configuration: isObject(configuration) ? configuration : {} };
    return { type: original.type, configuration: withPlaceholderPrompt(original, prompt) };
  },
};

export function exportStep(
  step: Step,
  routes: readonly Edge[],
  lose: Lose,
): { type: string; configuration: JsonObject } {
  if ("model" in step.configuration && step.configuration.model) lose("its choice of model");
  const settings = step.configuration as JsonObject;
  for (const [key, what] of Object.entries(LOST_SETTINGS)) if (settings[key] !== undefined) lose(what);
  const plain = mapStepChips(step, (chip) => {
    if (chip.field) lose(`the field "${chipTitle(chip)}", so it gets the whole value`);
    return chip.type === "loop" ? chipTitle(chip) : chip.field ? { ...chip, field: undefined } : chip;
  });
  return handleStep(BOARD_STEPS, plain, routes, lose);
}
