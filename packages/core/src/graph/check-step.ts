import type { Issue } from "../common/errors.ts";
import { messageOf } from "../common/errors.ts";
import type { Field, ParameterMetadata } from "../parameter/metadata.ts";
import { fieldOf } from "../parameter/metadata.ts";
import { valueProblem } from "../parameter/values.ts";
import { normalizeSchema } from "../schema/normalize.ts";
import type { Chip } from "../template/chip.ts";
import { chipTitle } from "../template/chip.ts";
import { dependenciesOf } from "./dependencies.ts";
import type { GraphDocument } from "./document.ts";
import { chipsOf, subgraphAt } from "./mentions.ts";
import type { Blocks } from "./problems.ts";
import { findAsset, scopeOf } from "./scopes.ts";
import type { Step, StepOf } from "./step.ts";
import { stepTitle } from "./step.ts";

type StepProblem = Issue & { blocks: Blocks };

export function metadataIssues(field: Field, metadata: ParameterMetadata): Issue[] {
  if (field.type === "choice" && field.choices?.length === 0) {
    return [
      { path: ["choices"], message: `"${field.title}" is a choice with nothing to choose from. Add its choices.` },
    ];
  }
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

const CHIP_TARGETS = { in: "step", asset: "asset", tool: "subgraph", param: "parameter" } as const;

function* configurationProblems(document: GraphDocument, scopeId: string, step: Step): Generator<StepProblem> {
  const title = stepTitle(step);
  const hasEdgeIn = dependenciesOf(document, scopeId)
    .get(step.id)
    ?.some((need) => need.edges.length > 0);
  if ((step.type === "generate" || step.type === "plan") && step.configuration.prompt.trim() === "" && !hasEdgeIn) {
    yield { blocks: "nothing", path: ["prompt"], message: `"${title}" has no prompt yet.` };
  }
  if (step.type === "placeholder") {
    yield {
      blocks: "publish",
      path: [],
      message: `"${title}" is a placeholder for a step that Slotwork lacks. Turn it into a real step.`,
    };
  } else if (step.type === "call") {
    const { tool } = step.configuration;
    if (!tool) yield { blocks: "run", path: ["tool"], message: `"${title}" has no tool. Choose one.` };
    else if (isBrokenChip(document, scopeId, { type: "tool", path: tool })) {
      yield {
        blocks: "run",
        path: ["tool"],
        message: `"${title}" calls the subgraph "${tool}", which does not exist.`,
      };
    }
  } else if (step.type === "ask") {
    for (const issue of metadataIssues(answerField(step), step.configuration.answer ?? {})) {
      yield {
        blocks: issue.path[0] === "sample" ? "nothing" : "run",
        path: ["answer", ...issue.path],
        message: issue.message,
      };
    }
  } else if (step.type === "route" && routesOf(document, scopeId, step.id).length === 0) {
    yield {
      blocks: "run",
      path: [],
      message: `"${title}" has no branches. Connect it to the steps that it chooses between.`,
    };
  } else if (
    step.type === "generate" &&
    step.configuration.output?.type === "json" &&
    step.configuration.output.schema
  ) {
    try {
      normalizeSchema(step.configuration.output.schema);
    } catch (error) {
      yield { blocks: "run", path: ["output", "schema"], message: messageOf(error) };
    }
  }
}

export function* stepProblems(document: GraphDocument, scopeId: string, step: Step): Generator<StepProblem> {
  for (const chip of chipsOf(step)) {
    if (!isBrokenChip(document, scopeId, chip)) continue;
    const message = `"${stepTitle(step)}" mentions the ${CHIP_TARGETS[chip.type]} "${chipTitle(chip)}", which does not exist. Remove the chip.`;
    yield { blocks: "run", path: ["prompt"], message };
  }
  yield* configurationProblems(document, scopeId, step);
}

export const OTHERWISE_ROUTE = "*";

/** The distinct labels on a route step's branches. */
export function routesOf(document: GraphDocument, scopeId: string, stepId: string): string[] {
  return [
    ...new Set(
      scopeOf(document, scopeId).edges.flatMap((edge) =>
        edge.from === stepId && edge.route !== undefined ? [edge.route] : [],
      ),
    ),
  ];
}
