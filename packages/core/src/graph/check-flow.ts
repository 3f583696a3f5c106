// What can be wrong with how values flow into a step: its fields, its conditions and its loop.

import { LIMITS } from "../common/limits.ts";
import { quoteList } from "../common/names.ts";
import { conditionProblems } from "../condition/check-condition.ts";
import type { Condition } from "../condition/condition.ts";
import { tooManyItems } from "../parameter/values.ts";
import { fieldNamesOf, followField, kindOfShape } from "../schema/shape.ts";
import type { Chip } from "../template/chip.ts";
import { chipTitle, fieldTitle, printChip } from "../template/chip.ts";
import { loneChip } from "../template/parse.ts";
import { downstreamOf, guardedSteps, isErrorEdge } from "./dependencies.ts";
import type { GraphDocument } from "./document.ts";
import { chipsOf } from "./mentions.ts";
import type { StepProblem } from "./problems.ts";
import { scopeOf } from "./scopes.ts";
import type { Shapes } from "./shapes.ts";
import type { Step } from "./step.ts";
import { loopOf, stepTitle } from "./step.ts";

/** The one field of a step that has failed. */
export const FAILURE_FIELD = "message";

/** The paths of the `loop` chips that a step can fill. */
export function loopPathsOf(step: Step): string[] {
  const { each, repeat } = loopOf(step);
  return each ? ["item", "number"] : repeat ? ["last", "number"] : [];
}

function fieldProblem(shapes: Shapes, step: Step, chip: Chip): StepProblem[] {
  const { field = [] } = chip;
  const { keys } = followField(shapes.ofSource(chip, step), field);
  const index = keys.findIndex(({ presence }) => presence === "ruled out" || presence === "unlisted");
  const key = keys[index];
  if (!key) return [];
  const [names, kind] = [fieldNamesOf(key.parent), kindOfShape(key.parent)];
  const has = names.length > 0 ? `Its fields are: ${quoteList(names)}.` : `It is of the type ${kind}.`;
  const holder = chipTitle({ ...chip, field: field.slice(0, index) });
  const message = `"${stepTitle(step)}" takes "${fieldTitle(field.slice(index, index + 1))}" from "${holder}", which has no such field. ${has}`;
  return [{ blocks: key.presence === "ruled out" ? "publish" : "nothing", path: ["prompt"], message }];
}

export function fieldProblems(document: GraphDocument, scopeId: string, step: Step, shapes: Shapes): StepProblem[] {
  const readsFailure = ({ type, path, field }: Chip): boolean =>
    type === "in" && field?.[0] === FAILURE_FIELD && guardedSteps(document, scopeId).has(path);
  return chipsOf(step)
    .filter((chip) => chip.field && !readsFailure(chip))
    .flatMap((chip) => fieldProblem(shapes, step, chip));
}

/** A step that was made for another's failure, and has lost its error edge, would take that one's place as the output. */
export function strayHandlerProblems(
  document: GraphDocument,
  scopeId: string,
  step: Step,
  shapes: Shapes,
): StepProblem[] {
  return chipsOf(step).flatMap((chip): StepProblem[] => {
    if (chip.type !== "in" || chip.field?.[0] !== FAILURE_FIELD) return [];
    if (shapes.kindOfOperand(printChip({ type: "in", path: chip.path }), step) !== "text") return [];
    if (afterFailureOf(document, scopeId, chip.path).has(step.id)) return [];
    const source = chipTitle({ ...chip, field: undefined });
    const message = `"${stepTitle(step)}" mentions why "${source}" failed, but no error edge leads here. Choose it under "If it fails" there, or remove it.`;
    return [{ blocks: "nothing", failsItsStep: true, path: ["prompt"], message }];
  });
}

function afterFailureOf(document: GraphDocument, scopeId: string, stepId: string): Set<string> {
  const handlers = scopeOf(document, scopeId).edges.filter((edge) => edge.from === stepId && isErrorEdge(edge));
  return downstreamOf(
    document,
    scopeId,
    handlers.map(({ to }) => to),
  );
}

export function problemsOfCondition(step: Step, condition: Condition, shapes: Shapes, name: string): string[] {
  return conditionProblems(condition, (value) => shapes.kindOfOperand(value, step)).map(
    (problem) => `${name} of "${stepTitle(step)}" is not complete. ${problem}`,
  );
}

function listProblem(step: Step, list: unknown, shapes: Shapes): string | undefined {
  if (Array.isArray(list)) return list.length > LIMITS.listItems ? tooManyItems() : undefined;
  const chip = loneChip(list);
  if (!chip || chip.type === "loop" || chip.type === "tool") return "Give it one chip that is a list.";
  const kind = kindOfShape(shapes.ofChip(chip, step));
  return ["list", "text", "unknown"].includes(kind) ? undefined : `"${chipTitle(chip)}" is not a list.`;
}

export function loopProblems(step: Step, shapes: Shapes): StepProblem[] {
  const { each, repeat } = loopOf(step);
  const title = `"${stepTitle(step)}"`;
  const at = (key: string, messages: (string | false | undefined)[]): StepProblem[] =>
    messages.flatMap((message) => (message ? [{ blocks: "run", path: [key], message }] : []));
  const aboutList = each && listProblem(step, each.in, shapes);
  const stray = chipsOf(step).filter(({ type, path }) => type === "loop" && !loopPathsOf(step).includes(path));
  return [
    ...at("each", [
      aboutList && `${title} runs for each item of a list. ${aboutList}`,
      each && repeat && `${title} has both a list and rounds. Put one of them in a subgraph.`,
    ]),
    ...at("repeat", repeat ? problemsOfCondition(step, repeat.until, shapes, "The condition") : []),
    ...at(
      "prompt",
      stray.map((chip) => `${title} mentions "${chipTitle(chip)}", and does not repeat in that way. Remove the chip.`),
    ),
  ];
}
