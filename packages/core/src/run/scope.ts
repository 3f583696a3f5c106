import type { Settled } from "../graph/branches.ts";
import { isOffItsBranch, isTaken, routesThrough } from "../graph/branches.ts";
import { FAILURE_FIELD } from "../graph/check-flow.ts";
import { dependenciesOf, guardedSteps, lastSteps } from "../graph/dependencies.ts";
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
import { catchFailure } from "./catch-failure.ts";
import type { StepResult } from "./events.ts";
import { Frame } from "./frame.ts";
import type { Flow, Latch } from "./scheduler.ts";
import { waitForAll } from "./scheduler.ts";
import type { RunState } from "./state.ts";
import { runStep } from "./steps/run-step.ts";
import type { Supervisor } from "./supervised.ts";
import type { Values } from "./values.ts";

/** What the `loop` chips give inside one item or round. */
export type LoopValues = Record<string, readonly Part[]>;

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
  results: Map<string, Pick<StepResult, "output" | "caught" | "route">>;
  loop?: LoopValues;
  depth: number;
  /** A model will read why it failed, so it is told only what is safe. */
  isCalledByModel: boolean;
  /** Set below a call that the rehearsal model made. Nothing is then sent outside. */
  rehearsing: boolean;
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
  const run = (inner: Frame): Flow<StepResult> => runStep(inner, step, history);
  const isGuarded = guardedSteps(scope.document, scope.scopeId).has(step.id) && !scope.state.setup.trial;
  const result = yield* isGuarded ? catchFailure(frame, run, FAILURE_FIELD) : run(frame);
  const finished = yield* frame.record({ type: "step.finished", at: frame.at, step: frame.step, ...result });
  scope.results.set(step.id, { output: finished.output ?? [], caught: finished.caught, route: finished.route });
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
    edges.some((edge) => isTaken(edge, sources[position] as Settled)) ? [scope.results.get(stepId)?.output ?? []] : [],
  );
  const { route, caught = false } = yield* finishStep(frame, step, needs.length === 0 ? context : handedOver);
  const failed = guardedSteps(scope.document, scope.scopeId).has(step.id) ? caught : undefined;
  return { skipped: false, route, failed, routes };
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
  const results = lastSteps(document, scopeId).flatMap(({ id }) => scope.results.get(id) ?? []);
  return joinOutputs(results.filter(({ caught }) => !caught).map(({ output }) => output));
}
