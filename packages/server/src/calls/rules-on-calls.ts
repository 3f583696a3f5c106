// Unsaved rules against the calls in the log. Nothing is saved, and nothing is sent.

import { invalidInput } from "@slotwork/core/common";
import { DESCRIBE_TOOLS } from "@slotwork/core/layer";
import type { ChangedCall, PastCall, PolicyPart, Suggestion, ViewChange } from "@slotwork/core/policy";
import { RuleTrial, suggestRules, viewChange, withManagedPaths, withPart } from "@slotwork/core/policy";
import type { Signature } from "@slotwork/core/signature";
import type { Policy } from "@slotwork/core/team";
import { adminLayers, contextInForce, contextOffers, contextsUnder, hasRight } from "@slotwork/core/team";
import { resolveTool, whyUnavailable } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { membersOf } from "../access/people.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { checkPart, partToStore } from "../contexts/save-policy.ts";
import { eachInTurn } from "../sandbox/each-in-turn.ts";
import { teamTools } from "../tools/team-tools.ts";
import { recentCalls, recentStarts } from "./read-calls.ts";

export interface RulesTried {
  /** How many were tried. */
  calls: number;
  changed: ChangedCall[];
  /** What a model would newly see or lose. */
  seen: ViewChange[];
  /** The graphs that were started lately, and could no longer be. */
  stoppedGraphs: string[];
}

interface Draft {
  before: Policy;
  after: Policy;
  tools: Signature[];
  calls: PastCall[];
  started: { tool: string; context: string | null }[];
}

async function loadDraft(db: Database, actor: Actor, given: PolicyPart): Promise<Draft> {
  const config = await loadTeamConfig(db, actor.teamId);
  const before = config.policy;
  const part = partToStore(before, actor, given);
  const { errors } = await checkPart(db, actor, config, part);
  if (errors.length > 0) throw invalidInput(errors);
  const after = withPart(withManagedPaths(before, part, !hasRight(actor.role, "administer")), part);
  const contexts = part.name === undefined ? undefined : contextsUnder(before, part.name);
  const [calls, started] = [await recentCalls(db, actor, contexts), await recentStarts(db, actor, contexts)];
  return { before, after, calls, started, tools: await teamTools(db, config) };
}

/** A context's calls include those of the contexts that extend it. The team layer's are all the team's. */
export async function tryRules(db: Database, actor: Actor, part: PolicyPart): Promise<RulesTried> {
  const { before, after, tools, calls, started } = await loadDraft(db, actor, part);
  const byId = new Map(tools.map((tool) => [tool.id, tool]));
  const members = await membersOf(db.prisma, actor.teamId);
  const callers = new Map(members.map(({ userId: id, email, role }) => [email, { id, email, role }]));
  const trial = new RuleTrial(before, after);
  const changed = await eachInTurn(actor.teamId, calls, (call) => {
    const signature = byId.get(call.tool);
    // A call of a tool or in a context that is gone is rejected either way.
    const isPossible = signature && (!call.context || contextInForce(before, call.context));
    return isPossible ? trial.tryCall(signature, call, callers.get(call.caller)) : undefined;
  });
  const seen = await eachInTurn(actor.teamId, tools, (tool) => viewChange(tool, before, after, part.name));
  const stopped = await eachInTurn(actor.teamId, started, ({ tool, context }) => {
    const signature = context && !contextInForce(before, context) ? undefined : byId.get(tool);
    const mayStart = (policy: Policy): boolean =>
      signature !== undefined && !whyUnavailable(resolveTool(signature, adminLayers(policy, context)));
    return mayStart(before) && !mayStart(after) ? tool : undefined;
  });
  return { calls: calls.length, changed, seen, stoppedGraphs: [...new Set(stopped)] };
}

/** Unused tools can be very many, so they come last. */
function byWorth(one: Suggestion, other: Suggestion): number {
  return Number(one.kind === "turn off") - Number(other.kind === "turn off") || other.tokensSaved - one.tokensSaved;
}

/** Only a tool on the context's list can be called unused, since only there is it known to have been on offer. */
export async function suggestRulesFor(
  db: Database,
  actor: Actor,
  part: PolicyPart,
): Promise<{ calls: number; suggestions: Suggestion[] }> {
  const { after, tools, calls, started } = await loadDraft(db, actor, part);
  const context = contextInForce(after, part.name);
  const called = new Set(calls.map(({ tool }) => tool));
  const candidates = tools.filter(
    ({ id }) =>
      id !== DESCRIBE_TOOLS &&
      (called.has(id) || (context && contextOffers(context, id) && !started.some(({ tool }) => tool === id))),
  );
  const layers = adminLayers(after, part.name);
  const suggestions = await eachInTurn(actor.teamId, candidates, (tool) => suggestRules(tool, layers, calls));
  return { calls: calls.length, suggestions: suggestions.sort(byWorth) };
}
