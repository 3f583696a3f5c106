// On a board, a step can give a list, and each step after it runs once for each item until one flattens it.

import equal from "fast-deep-equal";
import type { JsonObject } from "../common/json.ts";
import { editScope, mapStepChips } from "../edit/steps.ts";
import { dependenciesOf, runningOrder } from "../graph/dependencies.ts";
import type { GraphDocument } from "../graph/document.ts";
import { scopeOf, stepsById } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { loopOf, stepTitle } from "../graph/step.ts";
import { canLoop } from "../graph/step-kinds.ts";
import type { Chip } from "../template/chip.ts";
import { printChip } from "../template/chip.ts";
import { loneChip } from "../template/parse.ts";
import type { BoardStep } from "./board.ts";

const LIST_OUTPUT = { type: "json", schema: { type: "array", items: { type: "string" } } };
const ITEM: Chip = { type: "loop", path: "item" };

const withSettings = (step: Step, settings: object): Step =>
  ({ ...step, configuration: { ...step.configuration, ...settings } }) as Step;

/** Gives the imported steps of one scope their lists. */
export function withLists(
  document: GraphDocument,
  scopeId: string,
  originals: readonly BoardStep[],
  note: (message: string) => void,
): GraphDocument {
  const settings = new Map(originals.map(({ id, configuration = {} }) => [id, configuration]));
  const steps = new Map(stepsById(document, scopeId));
  const lists = new Set<string>();
  const replacedEdges = new Set<object>();
  for (const step of runningOrder(document, scopeId)) {
    const { "p-list": asked, config$list: alsoAsked, "z-flatten-list": flattens } = settings.get(step.id) ?? {};
    const say = (message: string): void => note(`"${stepTitle(step)}": ${message}`);
    const [source, another] = (dependenciesOf(document, scopeId).get(step.id) ?? []).filter(({ stepId }) =>
      lists.has(stepId),
    );
    if (source && (another || flattens || !canLoop(step)))
      say("It runs once, and gets each list before it whole, as JSON.");
    else if (source) {
      const title = stepTitle(steps.get(source.stepId) as Step);
      const perItem = mapStepChips(step, (chip) => (chip.type === "in" && chip.path === source.stepId ? ITEM : chip));
      const prompt = [source.edges.length > 0 && printChip(ITEM), perItem.configuration.prompt]
        .filter(Boolean)
        .join("\n\n");
      steps.set(
        step.id,
        withSettings(perItem, { prompt, each: { in: printChip({ type: "in", path: source.stepId, title }) } }),
      );
      for (const edge of source.edges) replacedEdges.add(edge);
      lists.add(step.id);
    }
    if (!asked && !alsoAsked) continue;
    if (step.type !== "generate" || step.configuration.output || lists.has(step.id))
      say("Its own list output was not carried over.");
    else {
      steps.set(step.id, withSettings(step, { output: LIST_OUTPUT }));
      lists.add(step.id);
    }
  }
  if (lists.size === 0) return document;
  const edges = scopeOf(document, scopeId).edges.filter((edge) => !replacedEdges.has(edge));
  return editScope(document, scopeId, (scope) => Object.assign(scope, { nodes: [...steps.values()], edges }));
}

/** The steps whose lists a board can say, each without its list and with the board's settings for it. */
export function boardLists(
  document: GraphDocument,
  scopeId: string,
): Map<string, { step: Step; settings: JsonObject }> {
  const said = new Map<string, { step: Step; settings: JsonObject }>();
  const lists = new Set<string>();
  for (const step of runningOrder(document, scopeId)) {
    const { each } = loopOf(step);
    const source = loneChip(each?.in);
    if (!each && step.type === "generate" && equal(step.configuration.output, LIST_OUTPUT)) {
      said.set(step.id, { step: withSettings(step, { output: undefined }), settings: { config$list: true } });
      lists.add(step.id);
    } else if (source?.type === "in" && !source.field && lists.has(source.path)) {
      const onList = mapStepChips(step, (chip) =>
        chip.type === "loop" && chip.path === "item" && !chip.field ? source : chip,
      );
      said.set(step.id, { step: withSettings(onList, { each: undefined }), settings: {} });
      lists.add(step.id);
    } else if (
      dependenciesOf(document, scopeId)
        .get(step.id)
        ?.some(({ stepId }) => lists.has(stepId))
    )
      said.set(step.id, { step, settings: { "z-flatten-list": true } });
  }
  return said;
}
