import { withoutUndefined } from "../common/json.ts";
import { mayAnswerIn, mayApproveIn, mayRunIn } from "../team/context-rights.ts";
import type { Policy, TeamContext } from "../team/contexts.ts";
import { contextInForce } from "../team/contexts.ts";
import type { Person } from "../team/people.ts";
import { hasRight, missingRight } from "../team/roles.ts";
import type { Answer, RunRequest } from "./events.ts";

/** What can be done to a run beside reading it. A batch or a trigger is judged as the runs that it starts are. */
const ACTIONS = ["answer", "decide", "approve", "stop", "resume", "repeat"] as const;
export type RunAction = (typeof ACTIONS)[number];

/** Why the reader may not do each thing. What is allowed is left out. */
export type Refusals = Partial<Record<RunAction, string>>;

/** In whose name, and in which context, a run acts. */
export interface RunOwnership {
  startedBy: string;
  apiKeyId?: string | null;
  context: string | null;
  caseName?: string | null;
}

interface Case {
  actor: Person & { apiKeyId?: string };
  run: RunOwnership;
  policy: Policy;
  /** The starter as they are now. Missing if they have left the team. */
  starter: Person | undefined;
}

type Rule = (judged: Case) => string | undefined;

const isStarterOrAdmin = ({ actor, run }: Case): boolean =>
  actor.email === run.startedBy || hasRight(actor.role, "administer");
const contextWasDeleted = (name: string): string => `Its context, "${name}", was deleted.`;

/** The actor must be on one of the context's lists. With the context gone, no list says who else may be trusted. */
function listed(verb: string, may: (context: TeamContext, person: Person) => boolean): Rule {
  return (judged) => {
    const { actor, run, policy } = judged;
    if (!run.context) return undefined;
    const context = contextInForce(policy, run.context);
    if (!context) return isStarterOrAdmin(judged) ? undefined : contextWasDeleted(run.context);
    return may(context, actor) ? undefined : `You are not among those who may ${verb} in the context "${run.context}".`;
  };
}

const isAnswerer = listed("answer", mayAnswerIn);
const isApprover = listed("approve", mayApproveIn);
const isRunner = listed("run", mayRunIn);

const isNotItsOwnKey: Rule = ({ actor, run }) =>
  actor.apiKeyId && actor.apiKeyId === run.apiKeyId
    ? "A key cannot approve a call in a run that it started."
    : undefined;

const isNotItsStarter: Rule = ({ actor, run, policy }) =>
  actor.email === run.startedBy && contextInForce(policy, run.context)?.selfApproval === false
    ? `In the context "${run.context}", someone else must approve a call in a run that you started.`
    : undefined;

const mayStop: Rule = (judged) => (isStarterOrAdmin(judged) ? undefined : isRunner(judged));

const contextExists: Rule = ({ run: { context }, policy }) =>
  context && !contextInForce(policy, context) ? contextWasDeleted(context) : undefined;

/** A run acts in its starter's name, as `caller:email` does, so it goes no further once they may not. */
const starterMayRun: Rule = ({ run, starter }) =>
  starter && hasRight(starter.role, "run")
    ? undefined
    : `It cannot go on in the name of ${run.startedBy}, who ${starter ? "may no longer start runs" : "has left the team"}.`;

const hasRequiredContext: Rule = ({ run, policy }) =>
  policy.requireContext && !run.context ? "It has no context, and this team now requires one." : undefined;

const starterIsRunner: Rule = ({ run, policy, starter }) =>
  starter && !mayRunIn(contextInForce(policy, run.context), starter)
    ? `It cannot go on in the name of ${run.startedBy}, who may no longer run in the context "${run.context}".`
    : undefined;

/** Someone who could not start a run without the team's default context may not set one going without it either. */
const mayStartAnew: Rule = (judged) =>
  isRunner({ ...judged, run: { ...judged.run, context: judged.run.context ?? judged.policy.defaultContext ?? null } });

/** A new run with its inputs would send its writes, and a retry would change a result that was reported. */
const isNoCase: Rule = ({ run }) =>
  run.caseName ? "It ran a case. Run that again from the graph's Cases tab." : undefined;

const RULES: Record<RunAction, Rule[]> = {
  /** Answering a question, or assigning it. */
  answer: [isAnswerer, starterMayRun],
  /** Denying a call or settling its unknown outcome, or assigning either. */
  decide: [isApprover, starterMayRun],
  approve: [isNotItsOwnKey, isApprover, isNotItsStarter, hasRequiredContext, starterMayRun],
  /** Cancelling a run or a batch; pausing, changing or deleting a trigger. */
  stop: [mayStop],
  /** Retrying a run or a batch's rows; resuming a trigger. */
  resume: [isNoCase, mayStartAnew, whyStarterCannotRun],
  /** Starting a new run with the same inputs, in the actor's own name. */
  repeat: [isNoCase, contextExists, mayStartAnew],
};

/** Why nobody could set it going in its starter's name. */
export function whyStarterCannotRun(judged: Case): string | undefined {
  return contextExists(judged) ?? hasRequiredContext(judged) ?? starterMayRun(judged) ?? starterIsRunner(judged);
}

/** Why a context's calls can be approved by none of these people, or its runs started. */
export function whyContextIsStuck(context: TeamContext, members: readonly Person[]): string | undefined {
  const [runners = [], approvers = []] = [mayRunIn, mayApproveIn].map((may) =>
    members.filter((member) => hasRight(member.role, "run") && may(context, member)),
  );
  if (runners.length === 0) return "No member may run in it.";
  if (approvers.length === 0) return "No member may approve its calls.";
  const [only, other] = approvers;
  return context.selfApproval === false && only && !other && runners.includes(only)
    ? `Nobody may approve a call in a run that ${only.email} starts.`
    : undefined;
}

/** Who may do what to a run. */
export function refusalsOf(judged: Case): Refusals {
  const refusalOf = (action: RunAction): string | undefined =>
    hasRight(judged.actor.role, "run") ? RULES[action].map((rule) => rule(judged)).find(Boolean) : missingRight("run");
  return withoutUndefined(Object.fromEntries(ACTIONS.map((action) => [action, refusalOf(action)])));
}

export function actionOnRequest({ kind }: Pick<RunRequest, "kind">, decision?: Answer["decision"]): RunAction {
  if (kind === "parameters") return "answer";
  return decision === "approve" ? "approve" : "decide";
}
