import type { Issue } from "../common/errors.ts";
import type { GraphDocument } from "../graph/document.ts";
import { MAIN_SCOPE } from "../graph/document.ts";
import { toolRefsOf } from "../graph/mentions.ts";
import { authorLayers } from "../graph/scopes.ts";
import type { Step } from "../graph/step.ts";
import { stepTitle } from "../graph/step.ts";
import { namesItsTool } from "../graph/step-kinds.ts";
import type { Field } from "../parameter/metadata.ts";
import type { RunRules } from "../run/check-call.ts";
import { resolveAtSite } from "../run/check-call.ts";
import type { GraphTarget } from "../run/events.ts";
import { assigneeOfField } from "../run/follow-up.ts";
import type { RunStart } from "../run/start.ts";
import { admitRun, resolveStart } from "../run/start.ts";
import { currentName } from "../signature/parameters.ts";
import { inputFields, narrowedField } from "../visibility/check-supplied.ts";
import { whyUnavailable } from "../visibility/resolve.ts";
import type { TriggerKind, TriggerSettings } from "./trigger.ts";
import { mapIssues } from "./webhook.ts";

export interface InnerQuestion {
  field: Field;
  /** The titles of the tool that asks, and of the step that calls it. */
  tool: string;
  step: string;
}

/** What a step may ask a person for on behalf of its tools, and the graphs that it calls. No input can answer these. */
export function questionsOfStep(
  document: GraphDocument,
  scopeId: string,
  step: Step,
  rules: RunRules,
): { questions: InnerQuestion[]; targets: GraphTarget[] } {
  const site = { document, layers: authorLayers(document, scopeId, step) };
  const available = toolRefsOf(step)
    .flatMap((ref) => resolveAtSite(site, ref, rules) ?? [])
    .filter(({ tool }) => !whyUnavailable(tool));
  const questions = available.flatMap(({ tool: { signature, parameters }, target }) => {
    // A model that leaves an argument out is told so. Only a step's omission goes to a person.
    const passed = namesItsTool(step) && target ? Object.keys(step.configuration.arguments ?? {}) : undefined;
    const given = passed?.map((name) => currentName(signature, name));
    return parameters
      .filter(({ name, required, enabled, source }) =>
        source ? source.bind === "ask" : required && enabled && given && !given.includes(name),
      )
      .map((parameter) => ({
        field: narrowedField(signature, parameter),
        tool: signature.title,
        step: stepTitle(step),
      }));
  });
  return { questions, targets: available.flatMap(({ target }) => target ?? []) };
}

interface ScopePlace {
  snapshot: string;
  scopeId: string;
}

/** Each scope that a run can reach, once. `reach` adds those that one of its steps calls. */
export function* reachedScopes(first: string): Generator<ScopePlace & { reach: (targets: GraphTarget[]) => void }> {
  const reached = new Map<string, ScopePlace>([[`${first} ${MAIN_SCOPE}`, { snapshot: first, scopeId: MAIN_SCOPE }]]);
  for (const place of reached.values())
    yield {
      ...place,
      reach: (targets) => {
        for (const { snapshot = place.snapshot, scopeId } of targets)
          reached.set(`${snapshot} ${scopeId}`, { snapshot, scopeId });
      },
    };
}

/** Why a trigger's runs would be refused or wait for nobody, and the parameters that it gives no value. */
export function checkTriggerStart(
  kind: TriggerKind,
  settings: Omit<TriggerSettings, "graphId">,
  start: RunStart,
  inner: readonly InnerQuestion[],
): { issues: Issue[]; missing: Field[] } {
  const hasNobody = (field: Field): boolean => !settings.assignee && !assigneeOfField(settings, field);
  const missing = admitRun(start).start.verdict.deferred;
  const issues = [
    ...mapIssues(settings.map ?? {}, inputFields(resolveStart(start)), settings.inputs),
    ...(kind === "schedule" ? missing : []).filter(hasNobody).map(({ name, title }) => ({
      path: ["inputs", name],
      message: `Nobody will be there to answer "${title}". Give it a value or an assignee.`,
    })),
    ...inner
      .filter(({ field }) => hasNobody(field))
      .map(({ field, tool, step }) => ({
        path: ["assignees", field.name],
        message: `Nobody will be there to answer "${field.title}", which "${tool}" asks for in the step "${step}". Pass it there, or name someone to tell.`,
      })),
  ];
  return { issues, missing };
}
