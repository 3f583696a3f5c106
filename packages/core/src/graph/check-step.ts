import type { Issue } from "../common/errors.ts";
import { messageOf } from "../common/errors.ts";
import type { Json } from "../common/json.ts";
import { own } from "../common/json.ts";
import type { Field, ParameterMetadata } from "../parameter/metadata.ts";
import { fieldOf } from "../parameter/metadata.ts";
import { mayHoldFile } from "../parameter/parameter-kinds.ts";
import { valueProblem } from "../parameter/values.ts";
import { normalizeSchema } from "../schema/normalize.ts";
import type { Chip } from "../template/chip.ts";
import { chipTitle } from "../template/chip.ts";
import { looksLikeJson, readJsonTemplate } from "../template/json-template.ts";
import { chipsIn, mapChips } from "../template/parse.ts";
import { fieldProblems, loopProblems, strayHandlerProblems } from "./check-flow.ts";
import { routeProblems } from "./check-route.ts";
import { dependenciesOf } from "./dependencies.ts";
import type { GraphDocument } from "./document.ts";
import { chipsOf, subgraphAt } from "./mentions.ts";
import type { StepProblem } from "./problems.ts";
import { findAsset } from "./scopes.ts";
import type { Shapes } from "./shapes.ts";
import type { Step, StepHandlers, StepOf } from "./step.ts";
import { handleStep, stepTitle } from "./step.ts";

export function metadataIssues(field: Field, metadata: ParameterMetadata): Issue[] {
  if (field.type === "choice" && field.choices?.length === 0) {
    return [
      { path: ["choices"], message: `"${field.title}" is a choice with nothing to choose from. Add its choices.` },
    ];
  }
  const { integer, minimum, maximum, read } = metadata;
  if (field.type !== "number" && (integer || minimum !== undefined || maximum !== undefined))
    return [{ path: ["type"], message: `"${field.title}" is not a number, so it cannot be whole or have bounds.` }];
  if (minimum !== undefined && maximum !== undefined && minimum > maximum)
    return [{ path: ["minimum"], message: `The minimum of "${field.title}" is above its maximum.` }];
  if (read && !mayHoldFile(field.type))
    return [{ path: ["read"], message: `"${field.title}" is not a file, so "read" does not apply.` }];
  return (["default", "sample"] as const).flatMap((key) => {
    const problem = metadata[key] === undefined ? undefined : valueProblem(field, metadata[key]);
    return problem
      ? [{ path: [key], message: `The ${key} of "${field.title}" does not fit its type. ${problem}` }]
      : [];
  });
}

/** The one field of an Ask User step's form. */
export function answerField(step: StepOf<"ask">): Field {
  return fieldOf("answer", step.configuration.answer, stepTitle(step));
}

export function isBrokenChip(document: GraphDocument, scopeId: string, chip: Chip): boolean {
  if (chip.type === "in") return !dependenciesOf(document, scopeId).has(chip.path);
  if (chip.type === "asset") return !findAsset(document, scopeId, chip.path);
  return chip.type === "tool" && chip.path.startsWith("#") && subgraphAt(document, chip.path) === undefined;
}

const CHIP_TARGETS = { in: "step", asset: "asset", tool: "subgraph", param: "parameter", loop: "value" } as const;

function missingPrompt(step: Step, document: GraphDocument, scopeId: string): StepProblem[] {
  const needs = dependenciesOf(document, scopeId).get(step.id) ?? [];
  if (step.configuration.prompt.trim() !== "" || needs.some(({ edges }) => edges.length > 0)) return [];
  return [{ blocks: "nothing", path: ["prompt"], message: `"${stepTitle(step)}" has no prompt yet.` }];
}

function outputSchemaProblems({ configuration: { output } }: StepOf<"generate">): StepProblem[] {
  try {
    if (output?.type === "json" && output.schema) normalizeSchema(output.schema);
    return [];
  } catch (error) {
    return [{ blocks: "run", path: ["output", "schema"], message: messageOf(error) }];
  }
}

/** An HTTP request's body that spells JSON around its chips, and is stored as text. Gives the JSON that it spells. */
export function jsonOfTextBody({ configuration }: StepOf<"call">): Json | undefined {
  const body = configuration.tool.endsWith("/request") && configuration.arguments?.body;
  return typeof body === "string" && chipsIn(body).length > 0 ? readJsonTemplate(body) : undefined;
}

/** Why an HTTP request's argument will not do what its author means. */
export function requestArgumentProblem(step: StepOf<"call">, name: string): string | undefined {
  const { tool, arguments: given } = step.configuration;
  const value = tool.endsWith("/request") ? own(given, name) : undefined;
  if (typeof value !== "string") return undefined;
  const literal = mapChips(value, () => "");
  if (name === "path" && /[?#]/.test(literal)) return "It may hold no ? and no #. Give the parameters as the query.";
  if (name === "query" && literal.trim() !== "") return 'It must be a JSON object, such as {"q": "text"}.';
  if (name !== "body" || chipsIn(value).length === 0) return undefined;
  if (jsonOfTextBody(step) !== undefined) return "It looks like JSON, but is sent as plain text. Make it a JSON body.";
  return looksLikeJson(value)
    ? "It is not valid JSON, so it is sent as plain text. Check its commas, quotes and keys."
    : undefined;
}

function argumentProblems(step: StepOf<"call">): StepProblem[] {
  return ["path", "query", "body"].flatMap((name) => {
    const problem = requestArgumentProblem(step, name);
    return problem
      ? [{ blocks: "nothing", path: ["arguments", name], message: `The ${name} of "${stepTitle(step)}": ${problem}` }]
      : [];
  });
}

const SETTING_PROBLEMS: StepHandlers<[document: GraphDocument, scopeId: string, shapes: Shapes], StepProblem[]> = {
  compose: (step) =>
    step.configuration.value !== undefined && step.configuration.prompt.trim() !== ""
      ? [
          {
            blocks: "run",
            path: ["value"],
            message: `"${stepTitle(step)}" has both a text and JSON to build. Keep one.`,
          },
        ]
      : [],
  generate: (step, document, scopeId) => [...missingPrompt(step, document, scopeId), ...outputSchemaProblems(step)],
  plan: missingPrompt,
  ask: (step) =>
    metadataIssues(answerField(step), step.configuration.answer ?? {}).map(({ path, message }) => ({
      blocks: path[0] === "sample" ? "nothing" : "run",
      path: ["answer", ...path],
      message,
    })),
  call(step, document, scopeId) {
    const { tool } = step.configuration;
    if (tool && !isBrokenChip(document, scopeId, { type: "tool", path: tool })) return argumentProblems(step);
    const problem = tool ? `calls the subgraph "${tool}", which does not exist.` : "has no tool. Choose one.";
    return [{ blocks: "run", path: ["tool"], message: `"${stepTitle(step)}" ${problem}` }];
  },
  route: routeProblems,
  placeholder(step) {
    const message = `"${stepTitle(step)}" is a placeholder for a step that Slotwork lacks. Turn it into a real step.`;
    return [{ blocks: "publish", path: [], message }];
  },
};

export function* stepProblems(
  document: GraphDocument,
  scopeId: string,
  step: Step,
  shapes: Shapes,
): Generator<StepProblem> {
  for (const chip of chipsOf(step)) {
    if (!isBrokenChip(document, scopeId, chip)) continue;
    const message = `"${stepTitle(step)}" mentions the ${CHIP_TARGETS[chip.type]} "${chipTitle(chip)}", which does not exist. Remove the chip.`;
    yield { blocks: "run", path: ["prompt"], message };
  }
  yield* handleStep(SETTING_PROBLEMS, step, document, scopeId, shapes);
  yield* strayHandlerProblems(document, scopeId, step, shapes);
  yield* loopProblems(step, shapes);
  yield* fieldProblems(document, scopeId, step, shapes);
}
