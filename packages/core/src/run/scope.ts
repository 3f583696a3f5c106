import type { Settled } from "../graph/branches.ts";
import { isOffItsBranch, isTaken, routesThrough } from "../graph/branches.ts";
import { dependenciesOf, dependentsOf } from "../graph/dependencies.ts";
import type { GraphDocument } from "../graph/document.ts";
import { CONTEXT_FIELD, scopeSignature } from "../graph/scope-signature.ts";
import { authorLayers, scopeOf } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { stepTitle } from "../graph/step.ts";
import { parametersOfStep } from "../graph/where-used.ts";
import type { Part } from "../template/content.ts";
import { joinOutputs, partsOfValue } from "../template/content.ts";
import type { Address } from "./address.ts";
import { childAddress } from "./address.ts";
import { Frame } from "./frame.ts";
import type { Flow, Latch } from "./scheduler.ts";
import { waitForAll } from "./scheduler.ts";
import type { RunState } from "./state.ts";
import { runStep } from "./steps/run-step.ts";
import { refuseLongText } from "./steps/step-input.ts";
import type { Supervisor } from "./supervised.ts";
import type { Values } from "./values.ts";

/** One running instance of the main graph or of a subgraph. */
export interface ScopeRun {
  state: RunState;
  supervisor: Supervisor;
  at: Address;
  document: GraphDocument;
  scopeId: string;
  values: Values;
  /** What an admin's `param:` binding may read: the outermost graph's values, unless a model supplied them. */
  trusted: Values;
  /** The outputs of the steps that have finished. */
  outputs: Map<string, Part[]>;
  depth: number;
  /** Set below a call that the rehearsal model made. Nothing is then sent outside. */
  rehearsing: boolean;
}

export interface StepResult {
  output: Part[];
  /** The label of the branch that a route step took. */
  route?: string;
  warnings?: string[];
}

export function frameOfStep(scope: ScopeRun, step: Step, index: number): Frame {
  const label = { id: step.id, title: stepTitle(step), type: step.type };
  return new Frame(scope, childAddress(scope.at, "step", index), label, {
    document: scope.document,
    layers: authorLayers(scope.document, scope.scopeId, step),
  });
}

export function* finishStep(frame: Frame, step: Step, history: Part[][]): Flow<StepResult> {
  const { scope } = frame;
  const names = parametersOfStep(scope.document, scope.scopeId, step);
  yield* scope.values.settle(
    frame,
    names.flatMap((name) => scope.values.fieldOf(name) ?? []),
  );
  const result = yield* runStep(frame, step, history);
  yield* refuseLongText(frame, "output", result.output);
  const finished = yield* frame.record({ type: "step.finished", at: frame.at, step: frame.step, ...result });
  scope.outputs.set(step.id, finished.output ?? []);
  return finished;
}

function* settleStep(
  scope: ScopeRun,
  step: Step,
  index: number,
  latches: Map<string, Latch<Settled>>,
  context: Part[][],
): Flow<Settled> {
  const needs = dependenciesOf(scope.document, scope.scopeId).get(step.id) ?? [];
  const sources = yield* waitForAll(needs.map(({ stepId }) => latches.get(stepId) as Latch<Settled>));
  const routes = routesThrough(needs, sources);
  const frame = frameOfStep(scope, step, index);
  if (isOffItsBranch(routes)) {
    yield* frame.record({ type: "step.skipped", at: frame.at, step: frame.step });
    return { skipped: true, routes };
  }
  const handedOver = needs.flatMap(({ stepId, edges }, position) =>
    edges.some((edge) => isTaken(edge, sources[position] as Settled)) ? [scope.outputs.get(stepId) ?? []] : [],
  );
  const { route } = yield* finishStep(frame, step, needs.length === 0 ? context : handedOver);
  return { skipped: false, route, routes };
}

/** Runs every step as soon as it can, and gives the output of those that nothing depends on. */
export function* runScope(scope: ScopeRun): Flow<Part[]> {
  const { document, scopeId, state, supervisor } = scope;
  const { nodes } = scopeOf(document, scopeId);
  const takesContext = scopeSignature(document, scopeId).fields?.[0] === CONTEXT_FIELD;
  const context = takesContext ? [partsOfValue(scope.values.get(CONTEXT_FIELD.name))] : [];
  const latches = new Map<string, Latch<Settled>>();
  for (const [index, step] of nodes.entries())
    latches.set(step.id, state.scheduler.spawn(supervisor.branch, settleStep(scope, step, index, latches, context)));
  yield* waitForAll([...latches.values()]);
  const dependents = dependentsOf(document, scopeId);
  return joinOutputs(
    nodes.filter(({ id }) => dependents.get(id)?.length === 0).map(({ id }) => scope.outputs.get(id) ?? []),
  );
}
