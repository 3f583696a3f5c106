// What a person may do in a context. Each function takes a context as it is in force.

import type { Policy, TeamContext } from "./contexts.ts";
import { contextsInForce } from "./contexts.ts";
import type { Person } from "./people.ts";
import { isAmong, isListed } from "./people.ts";
import { hasRight } from "./roles.ts";

export function mayRead(context: TeamContext | undefined, person: Person): boolean {
  return hasRight(person.role, "administer") || isAmong(context?.readers, person);
}

/** A run shows its starter what the context's tools give, so only a reader may start one. */
export function mayRunIn(context: TeamContext | undefined, person: Person): boolean {
  return mayRead(context, person) && isAmong(context?.runners, person);
}

export const approversOf = ({ approvers, runners }: TeamContext): string[] | undefined =>
  approvers?.length ? approvers : runners;

export function mayApproveIn(context: TeamContext, person: Person): boolean {
  return mayRead(context, person) && isAmong(approversOf(context), person);
}

/** With no approvers named, it is for the starter to approve, unless they may not. */
export function isToldOfApprovals(context: TeamContext, person: Person): boolean {
  const isForOthers = Boolean(context.approvers?.length) || context.selfApproval === false;
  return isForOthers && hasRight(person.role, "run") && mayApproveIn(context, person);
}

export function mayAnswerIn(context: TeamContext | undefined, person: Person): boolean {
  return !context || mayRunIn(context, person) || mayApproveIn(context, person);
}

export function mayManage(context: TeamContext | undefined, person: Person): boolean {
  return hasRight(person.role, "run") && isListed(context?.managers, person);
}

/** The contexts whose runs, batches, requests, files and calls are not for this person. */
export function unreadableContexts(policy: Policy, person: Person): string[] {
  if (hasRight(person.role, "administer")) return [];
  const closed = contextsInForce(policy).filter((context) => !mayRead(context, person));
  return [...closed.map(({ name }) => name), ...(policy.closedContexts ?? [])];
}

/** The policy without the contexts that a person neither reads nor manages. */
export function policyFor(policy: Policy, person: Person): Policy {
  const isShown = (context: TeamContext): boolean => mayRead(context, person) || mayManage(context, person);
  const shown = new Set(contextsInForce(policy).flatMap((context) => (isShown(context) ? context.name : [])));
  const { teamLayer, defaultContext, requireContext, groups } = policy;
  const contexts = policy.contexts.filter(({ name }) => shown.has(name));
  return { teamLayer, defaultContext, requireContext, groups, contexts };
}

/** Whether a run may name no context, and so meet none of the contexts' rules. */
export function mayAvoidContexts({ defaultContext, requireContext }: Policy): boolean {
  return defaultContext === undefined && !requireContext;
}

export const AVOIDABLE =
  "A run that names no context meets none of the contexts' rules. Require a context, or make one the default.";

/** Whether a context asks more of a run than the team layer does. */
export function hasRulesOfItsOwn(context: TeamContext): boolean {
  const { layer, approvers, selfApproval, onlyListedTools, callLimits } = context;
  return (
    Object.keys({ ...layer.tools, ...callLimits }).length > 0 ||
    Boolean(approvers?.length || onlyListedTools) ||
    selfApproval === false
  );
}

export function canBeAvoided(policy: Policy): boolean {
  return mayAvoidContexts(policy) && policy.contexts.some(hasRulesOfItsOwn);
}
