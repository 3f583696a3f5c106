import { SlotworkError } from "../common/errors.ts";
import type { Settled } from "../graph/branches.ts";
import { isOffItsBranch, isTaken, routesThrough } from "../graph/branches.ts";
import { routesOf } from "../graph/check-route.ts";
import { dependenciesOf, dependentsOf, downstreamOf, findCycle, guardedSteps } from "../graph/dependencies.ts";
import type { GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { chipsOf } from "../graph/mentions.ts";
import { CONTEXT_FIELD, scopeSignature } from "../graph/scope-signature.ts";
import { findAsset, findStep, scopeOf } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { stepTitle } from "../graph/step.ts";
import { STEP_KINDS } from "../graph/step-kinds.ts";
import { parametersOf } from "../graph/where-used.ts";
import { mayHoldFile, takesText } from "../parameter/parameter-kinds.ts";

/** Steps that are to become a subgraph. */
export interface Selection {
  document: GraphDocument;
  scopeId: string;
  inside: ReadonlySet<string>;
  isPublished: boolean;
}

const MOST_WAYS = 4096;

const FAILS = Symbol("fails");
/** How a step ends: on a branch, on its error edge, or plainly. */
type Choice = string | typeof FAILS | undefined;

function refuse(message: string): never {
  throw new SlotworkError("invalid", message);
}

function quoted({ document, scopeId }: Selection, ids: readonly string[]): string {
  return ids.map((id) => `"${stepTitle(findStep(scopeOf(document, scopeId), id) as Step)}"`).join(" and ");
}

export function readsHistory(step: Step): boolean {
  const { readsHistory: always, tools } = STEP_KINDS[step.type];
  return always || (tools !== "named" && !("value" in step.configuration) && step.configuration.prompt.trim() === "");
}

/** The selected steps whose outputs would be the subgraph's. */
export function lastStepsOf({ document, scopeId, inside }: Selection): string[] {
  return [...dependentsOf(document, scopeId)]
    .filter(([id, dependents]) => inside.has(id) && !dependents.some((other) => inside.has(other)))
    .map(([id]) => id);
}

/** A subgraph has one output: that of its last steps, joined. */
function checkOutputs(selection: Selection): void {
  const { document, scopeId, inside } = selection;
  const dependents = dependentsOf(document, scopeId);
  const last = lastStepsOf(selection);
  const readersOf = (id: string): string[] => (dependents.get(id) ?? []).filter((other) => !inside.has(other));
  const read = [...inside].filter((id) => readersOf(id).length > 0);
  const needed = [...new Set([...read, ...last])];
  if (read.length > 0 && needed.length > 1)
    refuse(
      `A subgraph has one output, and the graph needs those of ${quoted(selection, needed)} apart. Select ${quoted(selection, [...new Set(read.flatMap(readersOf))])} too, or fewer steps.`,
    );
  const ends = [...dependents].filter(([, others]) => others.length === 0).map(([id]) => id);
  const between = ends
    .slice(ends.indexOf(last[0] ?? ""), ends.indexOf(last.at(-1) ?? ""))
    .filter((id) => !inside.has(id));
  if (between.length > 0)
    refuse(`The output of ${quoted(selection, between)} stands between theirs in the graph's output. Select it too.`);
}

/** An argument is one text or one file, so only a step that passes on both can lose something on the way in. */
function mayGiveTextAndFiles({ document, scopeId }: Selection, step: Step): boolean {
  const files = new Set(
    parametersOf(document, scopeId).flatMap(({ field }) =>
      mayHoldFile(field.type) && !takesText(field.type) ? field.name : [],
    ),
  );
  return (
    step.type === "compose" &&
    chipsOf(step).some(({ type, path }) =>
      type === "param"
        ? files.has(path)
        : type === "asset" && typeof findAsset(document, scopeId, path)?.value === "object",
    )
  );
}

function checkInputs(selection: Selection): void {
  const { document, scopeId, inside, isPublished } = selection;
  const scope = scopeOf(document, scopeId);
  const after = downstreamOf(document, scopeId, inside);
  const isMain = scopeId === MAIN_SCOPE;
  // Nothing can call a main graph until it is published.
  const takesContext = (!isMain || isPublished) && scopeSignature(document, scopeId).fields?.[0] === CONTEXT_FIELD;
  for (const step of scope.nodes.filter(({ id }) => inside.has(id))) {
    const needs = dependenciesOf(document, scopeId).get(step.id) ?? [];
    if (takesContext && needs.length === 0 && readsHistory(step))
      refuse(
        `${quoted(selection, [step.id])} reads what this ${isMain ? "graph" : "subgraph"} is called with, and would no longer get it.`,
      );
    for (const { stepId } of needs.filter((need) => !inside.has(need.stepId))) {
      if (after.has(stepId)) refuse("A step that is not selected runs between the selected ones. Select it too.");
      if (mayGiveTextAndFiles(selection, findStep(scope, stepId) as Step))
        refuse(
          `${quoted(selection, [stepId])} passes on files, which cannot go into a subgraph with its text. Select it too.`,
        );
    }
  }
}

/** Throws unless the selection's inputs and outputs can be those of one call. */
export function checkSelection(selection: Selection): void {
  const { document, scopeId, inside } = selection;
  if (findCycle(document, scopeId)) refuse("Some steps wait for each other in a cycle. Mend that first.");
  if (
    scopeOf(document, scopeId).edges.some(
      ({ from, to, route }) => route !== undefined && inside.has(from) && !inside.has(to),
    )
  )
    refuse("A selected route leads to a step that is not selected. Select all its branches too.");
  if (scopeOf(document, scopeId).edges.some(({ from, to, on }) => on && inside.has(from) !== inside.has(to)))
    refuse("An error edge joins a selected step and one that is not selected. Select both, or neither.");
  const outside = scopeOf(document, scopeId).nodes.filter(({ id }) => !inside.has(id));
  const reader = outside.find((step) =>
    chipsOf(step).some(
      ({ type, path }) => type === "in" && inside.has(path) && guardedSteps(document, scopeId).has(path),
    ),
  );
  if (reader) refuse(`${quoted(selection, [reader.id])} reads a selected step that can fail. Select it too.`);
  checkInputs(selection);
  checkOutputs(selection);
}

/** What becomes of each step of a scope when its routes choose so. */
function settler(
  document: GraphDocument,
  scopeId: string,
  choices: ReadonlyMap<string, Choice>,
): (id: string) => Settled {
  const known = new Map<string, Settled>();
  const settle = (id: string): Settled => {
    if (!known.has(id)) {
      const needs = dependenciesOf(document, scopeId).get(id) ?? [];
      const routes = routesThrough(
        needs,
        needs.map(({ stepId }) => settle(stepId)),
      );
      const skipped = isOffItsBranch(routes);
      const choice = skipped ? undefined : choices.get(id);
      const failed = !skipped && guardedSteps(document, scopeId).has(id) ? choice === FAILS : undefined;
      known.set(id, { skipped, routes, failed, route: typeof choice === "string" ? choice : undefined });
    }
    return known.get(id) as Settled;
  };
  return settle;
}

/** Every way in which the routes that the selection is wired to can choose. */
function waysThrough({ document, scopeId, inside }: Selection): Map<string, Choice>[] {
  const touched = downstreamOf(document, scopeId, inside);
  return scopeOf(document, scopeId).nodes.reduce(
    (ways, { id }) => {
      const routes = routesOf(document, scopeId, id);
      const isGuarded = guardedSteps(document, scopeId).has(id);
      const labels: Choice[] = isGuarded ? [...(routes.length > 0 ? routes : [undefined]), FAILS] : routes;
      if (labels.length === 0 || ![...downstreamOf(document, scopeId, [id])].some((other) => touched.has(other)))
        return ways;
      if (ways.length * labels.length > MOST_WAYS)
        refuse("Too many routes lead here to be sure that the same steps would run.");
      return ways.flatMap((way) => labels.map((label) => new Map(way).set(id, label)));
    },
    [new Map<string, Choice>()],
  );
}

/** Throws unless the same steps run before and after, and get the same from outside, whatever the routes choose. */
export function checkBranches(
  selection: Selection,
  after: GraphDocument,
  ids: { subgraph: string; call: string },
): void {
  const { document, scopeId, inside } = selection;
  for (const way of waysThrough(selection)) {
    const [was, outer, inner] = [
      settler(document, scopeId, way),
      settler(after, scopeId, way),
      settler(after, ids.subgraph, way),
    ];
    for (const [id, needs] of dependenciesOf(document, scopeId)) {
      const isSkipped = inside.has(id) ? outer(ids.call).skipped || inner(id).skipped : outer(id).skipped;
      const losesInput = needs.some(
        ({ stepId, edges }) =>
          !inside.has(stepId) &&
          (was(stepId).skipped || (edges.length > 0 && !edges.some((edge) => isTaken(edge, was(stepId))))),
      );
      if (isSkipped !== was(id).skipped || (inside.has(id) && !outer(ids.call).skipped && losesInput))
        refuse(
          `A route decides whether ${quoted(selection, [id])} runs, or what it gets, and a subgraph would change that. Select the route with all its branches, or the steps of one branch.`,
        );
    }
  }
}
