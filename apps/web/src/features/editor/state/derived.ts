import { own } from "@slotwork/core/common";
import type { Problem, Step } from "@slotwork/core/graph";
import { checkDocument, MAIN_SCOPE, memoizePerScope, scopeToolId, stepFingerprint } from "@slotwork/core/graph";
import type { Trace, TraceNode } from "@slotwork/core/run";
import { everyNode } from "@slotwork/core/run";
import type { EditorState } from "./store";

const ownProblems = memoizePerScope(checkDocument);

export function problemsOf({ document, toolProblems }: Pick<EditorState, "document" | "toolProblems">): Problem[] {
  const problems = ownProblems(document, MAIN_SCOPE);
  return toolProblems.length > 0 ? [...problems, ...toolProblems] : problems;
}

export function problemsOfStep(state: EditorState, stepId: string): Problem[] {
  return problemsOf(state).filter((problem) => problem.stepId === stepId && problem.scopeId === state.scopeId);
}

const tracedScopes = new WeakMap<Trace, Map<string, Map<string | undefined, TraceNode>>>();

/** What the run on show did in a step. For a step of a subgraph, that is its last call. */
export function tracedStep(
  { run, document, scopeId }: Pick<EditorState, "run" | "document" | "scopeId">,
  stepId: string,
): TraceNode | undefined {
  if (!run) return undefined;
  const byScope = tracedScopes.get(run.trace) ?? new Map<string, Map<string | undefined, TraceNode>>();
  tracedScopes.set(run.trace, byScope);
  if (!byScope.has(scopeId)) {
    const toolId = scopeToolId(document, scopeId);
    const nodes =
      run.origin.scopeId === scopeId
        ? run.trace.steps
        : everyNode(run.trace.steps).findLast(({ call, children }) => call?.toolId === toolId && children.length > 0)
            ?.children;
    byScope.set(scopeId, new Map(nodes?.map((node) => [node.id, node])));
  }
  return byScope.get(scopeId)?.get(stepId);
}

const fingerprints = new WeakMap<Step, string>();

export function isStale({ run, scopeId }: EditorState, step: Step): boolean {
  const then = run?.origin.scopeId === scopeId ? own(run.origin.fingerprints, step.id) : undefined;
  if (then && !fingerprints.has(step)) fingerprints.set(step, stepFingerprint(step));
  return then !== undefined && then !== fingerprints.get(step);
}
