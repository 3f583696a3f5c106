import type { Edge, GraphDocument } from "./document.ts";
import { chipsOf } from "./mentions.ts";
import { memoizePerScope, scopeOf, stepsById } from "./scopes.ts";
import type { Step } from "./step.ts";

export interface Dependency {
  stepId: string;
  /** The edges from that step. None when only a chip makes the dependency. */
  edges: Edge[];
}

function findDependencies(document: GraphDocument, scopeId: string): Map<string, Dependency[]> {
  const scope = scopeOf(document, scopeId);
  const byStep = new Map(scope.nodes.map((step) => [step.id, new Map<string, Dependency>()]));
  const add = (from: string, to: string): Dependency | undefined => {
    const known = byStep.get(to);
    if (!known || !byStep.has(from)) return undefined;
    if (!known.has(from)) known.set(from, { stepId: from, edges: [] });
    return known.get(from);
  };
  for (const edge of scope.edges) add(edge.from, edge.to)?.edges.push(edge);
  for (const step of scope.nodes) for (const chip of chipsOf(step)) if (chip.type === "in") add(chip.path, step.id);
  return new Map([...byStep].map(([stepId, known]) => [stepId, [...known.values()]]));
}

/** For each step of a scope, the steps that it waits for, through edges and chips. */
export const dependenciesOf = memoizePerScope(findDependencies);

/** Each step's dependents: the same wires, read the other way. */
export const dependentsOf = memoizePerScope((document, scopeId) => {
  const dependencies = dependenciesOf(document, scopeId);
  const dependents = new Map([...dependencies.keys()].map((stepId): [string, string[]] => [stepId, []]));
  for (const [stepId, needs] of dependencies) for (const need of needs) dependents.get(need.stepId)?.push(stepId);
  return dependents;
});

export function isErrorEdge({ on }: Edge): boolean {
  return on === "error";
}

export function isOnlyOnError({ edges }: Dependency): boolean {
  return edges.length > 0 && edges.every(isErrorEdge);
}

/** The steps whose failure an edge catches. */
export const guardedSteps = memoizePerScope(
  (document, scopeId) =>
    new Set(
      scopeOf(document, scopeId)
        .edges.filter(isErrorEdge)
        .map(({ from }) => from),
    ),
);

/** The steps that give a scope's output, in file order: those that nothing depends on, unless they fail. */
export const lastSteps = memoizePerScope((document, scopeId) => {
  const needs = [...dependenciesOf(document, scopeId).values()].flat();
  const needed = new Set(needs.filter((need) => !isOnlyOnError(need)).map(({ stepId }) => stepId));
  return scopeOf(document, scopeId).nodes.filter(({ id }) => !needed.has(id));
});

export function downstreamOf(document: GraphDocument, scopeId: string, stepIds: Iterable<string>): Set<string> {
  const dependents = dependentsOf(document, scopeId);
  const reached = new Set(stepIds);
  for (const stepId of reached) for (const next of dependents.get(stepId) ?? []) reached.add(next);
  return reached;
}

/** A step and all that it waits for. */
export function upstreamOf(document: GraphDocument, scopeId: string, stepId: string): Set<string> {
  const reached = new Set([stepId]);
  for (const id of reached)
    for (const need of dependenciesOf(document, scopeId).get(id) ?? []) reached.add(need.stepId);
  return reached;
}

/** Each step after all that it waits for. Steps in or after a cycle are left out. */
export function runningOrder(document: GraphDocument, scopeId: string): Step[] {
  const unmet = new Map([...dependenciesOf(document, scopeId)].map(([stepId, needs]) => [stepId, needs.length]));
  const ready = [...unmet.keys()].filter((stepId) => unmet.get(stepId) === 0);
  for (const stepId of ready) {
    for (const next of dependentsOf(document, scopeId).get(stepId) ?? []) {
      unmet.set(next, (unmet.get(next) ?? 0) - 1);
      if (unmet.get(next) === 0) ready.push(next);
    }
  }
  return ready.map((stepId) => stepsById(document, scopeId).get(stepId) as Step);
}

/** The ids along one cycle, in running order, or nothing. */
export function findCycle(document: GraphDocument, scopeId: string): string[] | undefined {
  const dependencies = dependenciesOf(document, scopeId);
  const unmet = new Set(dependencies.keys());
  for (const { id } of runningOrder(document, scopeId)) unmet.delete(id);
  // Every step left over waits for another left-over step, so walking back must come round.
  const walked = new Set<string>();
  let stepId = unmet.keys().next().value;
  while (stepId !== undefined && !walked.has(stepId)) {
    walked.add(stepId);
    stepId = dependencies.get(stepId)?.find((need) => unmet.has(need.stepId))?.stepId;
  }
  if (stepId === undefined) return undefined;
  const trail = [...walked];
  return trail.slice(trail.indexOf(stepId)).reverse();
}
