import { produce } from "immer";
import { withoutUndefined } from "../common/json.ts";
import { sameWords, uniqueName } from "../common/names.ts";
import { OTHERWISE_ROUTE, routesOf } from "../graph/check-route.ts";
import type { GraphDocument, Scope } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { chipsOf, mapTemplates } from "../graph/mentions.ts";
import { findStep, scopeOf } from "../graph/scopes.ts";
import type { Step, StepType } from "../graph/step.ts";
import { stepSchema, stepTitle } from "../graph/step.ts";
import { STEP_KINDS } from "../graph/step-kinds.ts";
import type { Chip } from "../template/chip.ts";
import { mapChips } from "../template/parse.ts";
import { mapCaseChips, mapExpectations } from "./cases.ts";

export interface Position {
  x: number;
  y: number;
}

export function editScope(document: GraphDocument, scopeId: string, edit: (scope: Scope) => void): GraphDocument {
  return produce(document, (draft: GraphDocument) => void edit(scopeOf(draft, scopeId)));
}

export function positionOf(step: Step): Position {
  return { x: step.metadata.visual?.x ?? 0, y: step.metadata.visual?.y ?? 0 };
}

export function mapSteps(document: GraphDocument, scopeId: string, map: (step: Step) => Step): GraphDocument {
  const before = scopeOf(document, scopeId).nodes;
  const nodes = before.map(map);
  return nodes.every((step, index) => step === before[index])
    ? document
    : editScope(document, scopeId, (scope) => Object.assign(scope, { nodes }));
}

export function mapStepChips(step: Step, map: (chip: Chip) => Chip | string): Step {
  return mapTemplates(step, (template) => mapChips(template, map));
}

function freeStepTitle(scope: Scope, wanted: string): string {
  const taken = new Set(scope.nodes.map(stepTitle));
  return uniqueName(wanted, (title) => taken.has(title), " ");
}

/** The caller makes the id, so that edits stay pure and two editors never make the same one. */
export function addStep(
  document: GraphDocument,
  scopeId: string,
  id: string,
  type: StepType,
  position: Position,
): GraphDocument {
  const title = freeStepTitle(scopeOf(document, scopeId), STEP_KINDS[type].title);
  return editScope(document, scopeId, (scope) =>
    scope.nodes.push(stepSchema.parse({ id, type, metadata: { title, visual: position } })),
  );
}

/** Changes settings of a step. `undefined` removes one. */
export function configureStep(
  document: GraphDocument,
  scopeId: string,
  stepId: string,
  patch: Partial<Step["configuration"]>,
): GraphDocument {
  return mapSteps(document, scopeId, (step) =>
    step.id === stepId
      ? ({ ...step, configuration: withoutUndefined({ ...step.configuration, ...patch }) } as Step)
      : step,
  );
}

/** Keeps the prompt and drops the settings of the old type. */
export function retypeStep(document: GraphDocument, scopeId: string, stepId: string, type: StepType): GraphDocument {
  return mapSteps(document, scopeId, (step) =>
    step.id === stepId
      ? stepSchema.parse({ ...step, type, configuration: { prompt: step.configuration.prompt } })
      : step,
  );
}

export function retitleChips(
  document: GraphDocument,
  scopeId: string,
  type: Chip["type"],
  target: string,
  title: string,
): GraphDocument {
  const names = (chip: Chip): boolean => chip.type === type && chip.path === target;
  const retitle = (chip: Chip): Chip => (names(chip) ? { ...chip, title } : chip);
  return mapSteps(scopeId === MAIN_SCOPE ? mapCaseChips(document, retitle) : document, scopeId, (step) =>
    chipsOf(step).some(names) ? mapStepChips(step, retitle) : step,
  );
}

export function retitleStep(document: GraphDocument, scopeId: string, stepId: string, title: string): GraphDocument {
  const retitled = mapSteps(document, scopeId, (step) =>
    step.id === stepId ? { ...step, metadata: { ...step.metadata, title } } : step,
  );
  return retitleChips(retitled, scopeId, "in", stepId, title);
}

export function moveSteps(
  document: GraphDocument,
  scopeId: string,
  positions: ReadonlyMap<string, Position>,
): GraphDocument {
  return mapSteps(document, scopeId, (step) => {
    const to = positions.get(step.id);
    return to
      ? { ...step, metadata: { ...step.metadata, visual: { x: Math.round(to.x), y: Math.round(to.y) } } }
      : step;
  });
}

/** Chips of the removed steps stay, and show as broken: removing them would change prompts unseen. */
export function removeSteps(document: GraphDocument, scopeId: string, stepIds: ReadonlySet<string>): GraphDocument {
  const { nodes, edges } = scopeOf(document, scopeId);
  return editScope(document, scopeId, (scope) => {
    scope.nodes = nodes.filter(({ id }) => !stepIds.has(id));
    scope.edges = edges.filter(({ from, to }) => !stepIds.has(from) && !stepIds.has(to));
  });
}

/** Two branches with one label both run, so a new one gets a label of its own. */
export function freeLabel(wanted: string, taken: readonly string[]): string {
  return uniqueName(wanted, (label) => taken.some((other) => sameWords(other, label)), " ");
}

/** A route step's first branch takes everything; later ones are named after where they lead. */
export function connectSteps(document: GraphDocument, scopeId: string, from: string, to: string): GraphDocument {
  return editScope(document, scopeId, (scope) => {
    const [source, target] = [findStep(scope, from), findStep(scope, to)];
    if (!source || !target || from === to || scope.edges.some((edge) => edge.from === from && edge.to === to)) return;
    const taken = routesOf(document, scopeId, from);
    const route = taken.length === 0 ? OTHERWISE_ROUTE : freeLabel(stepTitle(target), taken);
    scope.edges.push(STEP_KINDS[source.type].hasBranches ? { from, to, route } : { from, to });
  });
}

/** A case that expects a branch follows its label, once no branch has the old one. */
export function labelRoute(document: GraphDocument, scopeId: string, edgeIndex: number, route: string): GraphDocument {
  const labelled = labelEdge(document, scopeId, edgeIndex, route);
  const { from, route: before } = scopeOf(document, scopeId).edges[edgeIndex] ?? {};
  if (scopeId !== MAIN_SCOPE || labelled.edges.some((edge) => edge.from === from && edge.route === before))
    return labelled;
  return mapExpectations(labelled, (expected) =>
    "took" in expected && expected.route === from && expected.took === before ? { ...expected, took: route } : expected,
  );
}

/** Its rule goes with a label, unless another branch still has that label or the new one has a rule. */
function labelEdge(document: GraphDocument, scopeId: string, edgeIndex: number, route: string): GraphDocument {
  return editScope(document, scopeId, (scope) => {
    const edge = scope.edges[edgeIndex];
    if (!edge) return;
    const before = edge.route;
    edge.route = route;
    const step = findStep(scope, edge.from);
    const { rules } = step?.type === "route" ? step.configuration : {};
    const index = rules?.findIndex((rule) => rule.route === before) ?? -1;
    const rule = rules?.[index];
    if (!rules || !rule || route === OTHERWISE_ROUTE || rules.some((other) => other.route === route)) return;
    const isShared = scope.edges.some((other) => other.from === edge.from && other.route === before);
    rules.splice(index + Number(isShared), Number(!isShared), { ...rule, route });
  });
}

/** Beside a plain edge between the two, `to` then runs either way. */
export function connectOnError(document: GraphDocument, scopeId: string, from: string, to: string): GraphDocument {
  return editScope(removeErrorEdge(document, scopeId, from, to), scopeId, (scope) =>
    scope.edges.push({ from, to, on: "error" }),
  );
}

export function removeErrorEdge(
  document: GraphDocument,
  scopeId: string,
  from: string,
  to: string | undefined,
): GraphDocument {
  const edges = scopeOf(document, scopeId).edges.filter((edge) => edge.from !== from || edge.to !== to || !edge.on);
  return editScope(document, scopeId, (scope) => Object.assign(scope, { edges }));
}

export function removeEdges(document: GraphDocument, scopeId: string, from: string, to: string): GraphDocument {
  const edges = scopeOf(document, scopeId).edges.filter((edge) => edge.from !== from || edge.to !== to);
  return editScope(document, scopeId, (scope) => Object.assign(scope, { edges }));
}

export function removeStepChips(document: GraphDocument, scopeId: string, from: string, to: string): GraphDocument {
  return mapSteps(document, scopeId, (step) =>
    step.id === to ? mapStepChips(step, (chip) => (chip.type === "in" && chip.path === from ? "" : chip)) : step,
  );
}
