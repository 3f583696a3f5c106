import type { Json, JsonObject } from "../common/json.ts";
import { isObject, mapValues } from "../common/json.ts";
import { answerField } from "../graph/check-step.ts";
import type { Asset, Edge, GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { chipsOf, mapStrings, toolRefsOf } from "../graph/mentions.ts";
import { scopeOf, scopeTitle } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { stepTitle } from "../graph/step.ts";
import type { Parameter } from "../graph/where-used.ts";
import { parametersOf } from "../graph/where-used.ts";
import { isInlineFile } from "../parameter/file-value.ts";
import { mayHoldFile } from "../parameter/metadata.ts";
import { printTypedText } from "../parameter/typed-text.ts";
import { chipTitle, printChip } from "../template/chip.ts";
import { mapChips } from "../template/parse.ts";
import type { BoardStep } from "./board.ts";
import { ROUTES_HEADING, ROUTING_TOOL } from "./import-step.ts";
import { ASK_USER, MODALITIES, mapStepKind, STRATEGIES } from "./step-kinds.ts";

const A2 = "embed://a2/a2.bgl.json";
const GENERATE = "embed://a2/generate.bgl.json#module:main";
const GENERATION_MODES = { text: "text", json: "text", image: "image", speech: "audio" };

type Lose = (what: string) => void;

function content(value: Json): JsonObject {
  const part: JsonObject = isInlineFile(value)
    ? { inlineData: { mimeType: value.mediaType, data: value.data } }
    : { text: printTypedText({ type: "text" }, value) };
  return { role: "user", parts: [part] };
}

function keyOf<T>(record: Record<string, T>, value: T): string | undefined {
  return Object.keys(record).find((key) => record[key] === value);
}

function exportKind(step: Step, routes: readonly Edge[], lose: Lose): { type: string; configuration: JsonObject } {
  const { prompt } = step.configuration;
  if ("model" in step.configuration && step.configuration.model) lose("its choice of model");
  switch (step.type) {
    case "compose":
      return { type: `${A2}#module:combine-outputs`, configuration: { text: content(prompt) } };
    case "generate": {
      const { system, output } = step.configuration;
      if (output?.type === "json") lose("its JSON output, so it gives text");
      const configuration = {
        config$prompt: content(prompt),
        "generation-mode": GENERATION_MODES[output?.type ?? "text"],
      };
      return {
        type: GENERATE,
        configuration: system ? { ...configuration, "b-system-instruction": content(system) } : configuration,
      };
    }
    case "plan":
      return {
        type: "embed://a2/go-over-list.bgl.json#module:main",
        configuration: {
          plan: content(prompt),
          strategy: keyOf(STRATEGIES, step.configuration.strategy ?? "parallel") ?? "",
        },
      };
    case "ask": {
      const { type, required } = answerField(step);
      const modality = keyOf(MODALITIES, type);
      if (!modality) lose(`the type of its answer (${type}), so it takes text`);
      return {
        type: `${A2}#${ASK_USER}`,
        configuration: { description: content(prompt), "p-modality": modality ?? "Text", "p-required": required },
      };
    }
    case "route": {
      if (step.configuration.by !== "model") lose("routing by exact match, so a model chooses the branch");
      const chips = routes.map(({ to, route }) =>
        printChip({ type: "tool", path: ROUTING_TOOL, title: route, instance: to }),
      );
      return {
        type: GENERATE,
        configuration: {
          config$prompt: content(`${prompt}${ROUTES_HEADING}${chips.join(", ")}`),
          "generation-mode": "agent",
        },
      };
    }
    case "call": {
      lose("a call without a model, so a model is asked to make it");
      const { tool, arguments: given = {} } = step.configuration;
      const lines = Object.entries(given).map(([name, value]) => `${name}: ${printTypedText({ type: "text" }, value)}`);
      return {
        type: GENERATE,
        configuration: {
          config$prompt: content(
            [`Call ${printChip({ type: "tool", path: tool, title: stepTitle(step) })}.`, ...lines].join("\n"),
          ),
          "generation-mode": "text",
        },
      };
    }
    case "placeholder": {
      const { type, configuration } = isObject(step.configuration.original)
        ? step.configuration.original
        : ({} as JsonObject);
      const original = { id: step.id, type: String(type), configuration: isObject(configuration) ? configuration : {} };
      return { type: original.type, configuration: withPlaceholderPrompt(original, prompt) };
    }
  }
}

/** A placeholder's prompt holds the chips of all its settings as they are now, so the old ones become text. */
function withPlaceholderPrompt(original: BoardStep, prompt: string): JsonObject {
  const plain = mapStrings(original.configuration ?? {}, (text) => mapChips(text, chipTitle)) as JsonObject;
  return prompt === "" ? plain : { ...plain, [mapStepKind(original).promptKey || "prompt"]: content(prompt) };
}

function exportParameter({ field, metadata, usedIn }: Parameter, lose: Lose): JsonObject {
  const hasModality = field.type === "text" || mayHoldFile(field.type);
  if (!hasModality) lose(`its type (${field.type}), so it takes text`);
  if (metadata.enabled === false) lose("its hiding, so A MODEL WILL SEE AND SET IT");
  if (metadata.default !== undefined) lose("its default");
  if (!field.required) lose("that it is optional");
  return {
    title: field.title,
    ...(field.description ? { description: field.description } : {}),
    modality: [hasModality ? field.type : "text"],
    ...(field.sample === undefined ? {} : { sample: [content(field.sample)] }),
    usedIn,
  };
}

const LAYER_LOST = "its layer, so ALL THAT IT HIDES, FIXES OR HOLDS FOR APPROVAL IS OPEN TO THE MODEL";

function exportScope(document: GraphDocument, scopeId: string, warnings: string[]): JsonObject {
  const scope = scopeOf(document, scopeId);
  const losing =
    (subject: string): Lose =>
    (what) =>
      warnings.push(`${subject}: a board cannot carry ${what}.`);
  if (scope.metadata.layer?.tools) losing(`"${scopeTitle(scope)}"`)(LAYER_LOST);
  const nodes = scope.nodes.map((step): JsonObject => {
    const lose = losing(`Step "${stepTitle(step)}"`);
    if (step.configuration.layer?.tools) lose(LAYER_LOST);
    for (const ref of toolRefsOf(step))
      if (!ref.path.startsWith("#") && !ref.path.includes(".bgl.json")) lose(`the link to the tool ${ref.path}`);
    const routes = scope.edges.filter(({ from, route }) => from === step.id && route !== undefined);
    return { id: step.id, ...exportKind(step, routes, lose), metadata: step.metadata as JsonObject };
  });
  const wires = scope.edges.map(({ from, to, route }) =>
    route === undefined ? { from, to, out: "context", in: "context" } : { from, to, out: to, in: `p-z-${from}` },
  );
  const chipWires = scope.nodes.flatMap((step) =>
    [...new Set(chipsOf(step).flatMap((chip) => (chip.type === "in" ? [chip.path] : [])))].map((from) => ({
      from,
      to: step.id,
      out: "context",
      in: `p-z-${from}`,
    })),
  );
  const parameters = parametersOf(document, scopeId).map((parameter) => [
    parameter.field.name,
    exportParameter(parameter, losing(`Parameter "${parameter.field.title}"`)),
  ]);
  return {
    title: scopeTitle(scope),
    description: scope.description,
    version: "0.0.1",
    nodes,
    edges: [...wires, ...chipWires],
    metadata: { parameters: Object.fromEntries(parameters) },
  };
}

/** A document, with its files inline, as a Breadboard board. The warnings say what was left behind. */
export function exportBoard(document: GraphDocument): { board: JsonObject; warnings: string[] } {
  const warnings: string[] = [];
  const allAssets: Record<string, Asset> = Object.assign(
    {},
    ...Object.values(document.graphs).map(({ assets }) => assets),
    document.assets,
  );
  const assets = mapValues(allAssets, ({ title, value }, key) => ({
    data: [content(value)],
    metadata: { title: title ?? key, type: typeof value === "string" ? "content" : "file" },
  }));
  const board = {
    ...exportScope(document, MAIN_SCOPE, warnings),
    assets,
    graphs: mapValues(document.graphs, (_scope, id) => exportScope(document, id, warnings)),
  };
  return { board, warnings };
}
