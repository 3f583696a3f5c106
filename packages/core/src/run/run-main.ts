import { filterKeys, own } from "../common/json.ts";
import { dependenciesOf } from "../graph/dependencies.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { scopeSignature } from "../graph/scope-signature.ts";
import { authorLayers, scopeOf } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import type { Part } from "../template/content.ts";
import type { Admitted } from "../visibility/verdict.ts";
import { childAddress, ROOT_ADDRESS, START_ADDRESS } from "./address.ts";
import type { CallIntent } from "./authorize.ts";
import { Authorization } from "./authorize.ts";
import { checkExpectations } from "./cases/check-expectations.ts";
import type { StepLabel } from "./events.ts";
import { Frame } from "./frame.ts";
import type { Flow } from "./scheduler.ts";
import type { ScopeRun } from "./scope.ts";
import { finishStep, frameOfStep, runScope } from "./scope.ts";
import { worthWaitingFor } from "./start.ts";
import type { RunState } from "./state.ts";
import { callUntilDone } from "./steps/call.ts";
import type { Supervisor } from "./supervised.ts";
import { Values } from "./values.ts";
import type { RunSetup } from "./work.ts";

function* runTrial(scope: ScopeRun, { stepId, outputs }: NonNullable<RunSetup["trial"]>): Flow<Part[]> {
  const { nodes } = scopeOf(scope.document, scope.scopeId);
  const index = nodes.findIndex(({ id }) => id === stepId);
  const step = nodes[index] as Step;
  for (const [id, output] of Object.entries(outputs)) scope.results.set(id, { output });
  const history = (dependenciesOf(scope.document, scope.scopeId).get(stepId) ?? []).flatMap((need) =>
    need.edges.length > 0 ? [scope.results.get(need.stepId)?.output ?? []] : [],
  );
  return (yield* finishStep(frameOfStep(scope, step, index), step, history)).output;
}

function* runLoneCall(scope: ScopeRun, intent: CallIntent): Flow<Part[]> {
  const step: StepLabel = { id: "call", title: scope.state.setup.start.tool.title, type: "call" };
  const frame = new Frame(scope, childAddress(scope.at, "step", 0), step, { document: scope.document, layers: [] });
  yield* frame.record({ type: "step.started", at: frame.at, step, prompt: [] });
  const { output } = yield* callUntilDone(frame, intent);
  return (yield* frame.record({ type: "step.finished", at: frame.at, step, output })).output;
}

function outermostScope(state: RunState, supervisor: Supervisor, verdict: Admitted): ScopeRun {
  const { setup } = state;
  const { effective, origins } = verdict;
  const document = state.findDocument(setup.snapshot);
  const { fields } = scopeSignature(document, setup.scopeId);
  const values = new Values({ ...setup.boundValues, ...effective }, worthWaitingFor(verdict, setup.unattended), fields);
  const isFromLayers = (name: string): boolean => own(origins, name)?.from !== "caller";
  const trusted = setup.startedByModel ? new Values(filterKeys(effective, isFromLayers), [], fields) : values;
  return {
    state,
    supervisor,
    at: ROOT_ADDRESS,
    document,
    scopeId: setup.scopeId,
    values,
    trusted,
    results: new Map(),
    depth: 0,
    isCalledByModel: setup.startedByModel ?? false,
    rehearsing: false,
  };
}

export function* runMain(state: RunState, supervisor: Supervisor): Flow<Part[]> {
  const { start, trial, call, savedCase, held: recheckStart } = state.setup;
  let scope = outermostScope(state, supervisor, start.verdict);
  if (call) return yield* runLoneCall(scope, call);
  if (start.tool.approval || recheckStart) scope = outermostScope(state, supervisor, yield* authorizeStart(scope));
  const output = yield* trial ? runTrial(scope, trial) : runScope(scope);
  if (savedCase) yield* checkExpectations(scope, savedCase, output);
  return output;
}

/** Starting a graph is a call too: it can wait for approval, and keeps no right that was taken away meanwhile. */
function* authorizeStart(scope: ScopeRun): Flow<Admitted> {
  const { document, scopeId, state } = scope;
  const { verdict, tool } = state.setup.start;
  const label: StepLabel = { id: "", title: tool.title, type: "call" };
  const frame = new Frame(scope, START_ADDRESS, label, { document, layers: authorLayers(document, MAIN_SCOPE) });
  for (;;) {
    const result = yield* new Authorization(frame, {
      ref: { scopeId },
      name: tool.toolId,
      stored: verdict.supplied,
      by: "person",
    }).run();
    if ("admitted" in result) {
      const note = result.tool.approval ? "Approved." : undefined;
      yield* frame.record({
        type: "call.finished",
        at: frame.nextAddress("execution"),
        parts: [],
        isError: false,
        note,
      });
      return result.admitted;
    }
    yield* frame.failUntilRetried({
      message: result.refused,
      detail: result.reason,
      fix: "Retry the run to check its start, or ask for approval, again.",
    });
  }
}
