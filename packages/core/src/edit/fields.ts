import equal from "fast-deep-equal";
import { own } from "../common/json.ts";
import { EXPECTATIONS_STEP, isOutputChip } from "../graph/case.ts";
import { lastSteps } from "../graph/dependencies.ts";
import type { GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { subgraphAt, toolRefsOf } from "../graph/mentions.ts";
import { scopeIds, scopeOf, stepsById } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { loopOf } from "../graph/step.ts";
import type { Chip, FieldPath } from "../template/chip.ts";
import { loneChip } from "../template/parse.ts";
import { mapCaseChips } from "./cases.ts";
import { mapStepChips, mapSteps } from "./steps.ts";

/** A place in what a step gives once, which for a step with a list is one item's result. */
export interface FieldPlace {
  scopeId: string;
  stepId: string;
  /** Any position in a list is written as 0. */
  field: FieldPath;
}

const MOST_HOPS = 16;

/** Follows chips back to the step that makes their value: through lists, subgraphs, and steps that only pass it on. */
class Origins {
  private hops = 0;

  constructor(private readonly document: GraphDocument) {}

  ofChip(scopeId: string, step: Step, chip: Chip, field: FieldPath): FieldPlace[] {
    if (isOutputChip(chip))
      return lastSteps(this.document, scopeId).flatMap((last) => this.ofOutput(scopeId, last, field));
    if (chip.type === "in") return this.ofOutput(scopeId, stepsById(this.document, scopeId).get(chip.path), field);
    if (chip.type === "param") return this.ofArgument(scopeId, chip.path, field);
    if (chip.type !== "loop" || chip.path === "number") return [];
    if (chip.path === "last") return this.ofResult(scopeId, step, field);
    const list = loneChip(loopOf(step).each?.in);
    return list && list.type !== "loop" ? this.ofChip(scopeId, step, list, [...(list.field ?? []), 0, ...field]) : [];
  }

  /** With a second caller, the subgraph's chips are that one's too. */
  private ofArgument(subgraphId: string, name: string, field: FieldPath): FieldPlace[] {
    const { document } = this;
    const [only, another] = scopeIds(document).flatMap((scopeId) =>
      scopeOf(document, scopeId)
        .nodes.filter((step) => toolRefsOf(step).some(({ path }) => subgraphAt(document, path) === subgraphId))
        .map((step) => ({ scopeId, step })),
    );
    if (only?.step.type !== "call" || another || ++this.hops > MOST_HOPS) return [];
    const passed = loneChip(own(only.step.configuration.arguments, name));
    return passed ? this.ofChip(only.scopeId, only.step, passed, [...(passed.field ?? []), ...field]) : [];
  }

  private ofOutput(scopeId: string, step: Step | undefined, field: FieldPath): FieldPlace[] {
    return step ? this.ofResult(scopeId, step, loopOf(step).each ? field.slice(1) : field) : [];
  }

  private ofResult(scopeId: string, step: Step, field: FieldPath): FieldPlace[] {
    const here = { scopeId, stepId: step.id, field };
    if (++this.hops > MOST_HOPS) return [here];
    const called = step.type === "call" ? subgraphAt(this.document, step.configuration.tool) : undefined;
    if (called !== undefined)
      return [here, ...lastSteps(this.document, called).flatMap((last) => this.ofOutput(called, last, field))];
    if (step.type !== "compose") return [here];
    let [built, rest] = [step.configuration.value ?? step.configuration.prompt, field];
    while (typeof built === "object" && rest.length > 0)
      [built, rest] = [(built as Record<string, typeof built>)[rest[0] as string] ?? "", rest.slice(1)];
    const passed = loneChip(built);
    // A key that the step writes itself keeps its name, whatever fills it.
    if (!passed || rest.length === 0) return [here];
    return [here, ...this.ofChip(scopeId, step, passed, [...(passed.field ?? []), ...rest])];
  }
}

/** Gives a field's new name to every chip that takes it. The step's own schema or JSON is the caller's to change. */
export function renameFieldInChips(document: GraphDocument, renamed: FieldPlace, name: string): GraphDocument {
  const isRenamed = (place: FieldPlace): boolean =>
    equal({ ...place, field: place.field.map((key) => (typeof key === "number" ? 0 : key)) }, renamed);
  const rename = (scopeId: string, step: Step, chip: Chip): Chip => {
    const { field = [] } = chip;
    const index = field.findIndex(
      (key, at) =>
        key === renamed.field.at(-1) &&
        new Origins(document).ofChip(scopeId, step, chip, field.slice(0, at + 1)).some(isRenamed),
    );
    return index < 0 ? chip : { ...chip, field: field.with(index, name) };
  };
  return scopeIds(document).reduce(
    (result, scopeId) => mapSteps(result, scopeId, (step) => mapStepChips(step, (chip) => rename(scopeId, step, chip))),
    mapCaseChips(document, (chip) => rename(MAIN_SCOPE, EXPECTATIONS_STEP, chip)),
  );
}
