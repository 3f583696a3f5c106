import { didYouMean, invalidInput, SlotworkError } from "@slotwork/core/common";
import { describeLayer } from "@slotwork/core/layer";
import type { Policy, TeamContext } from "@slotwork/core/team";
import { contextInForce, hasRight, mayRunIn, policyFor, unreadableContexts } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { loadTeamConfig } from "../config/team-config.ts";
import type { Actor } from "./actor.ts";

function noSuchContext(policy: Policy, actor: Actor, name: string): SlotworkError {
  const known = actor.context ? [] : policyFor(policy, actor).contexts.map((context) => context.name);
  return new SlotworkError("invalid", `There is no context "${name}".${didYouMean(name, known)}`);
}

/** The context that applies to this actor: their key's, the one that they name, or else the team's default. */
export function contextOf(policy: Policy, actor: Actor, named: string | undefined): TeamContext | undefined {
  if (actor.context && named && named !== actor.context)
    throw new SlotworkError("forbidden", `This key is bound to the context "${actor.context}".`);
  const name = actor.context ?? (named || policy.defaultContext);
  if (name === undefined && policy.requireContext)
    throw invalidInput([{ path: ["context"], message: "This team requires a context. Choose one." }]);
  const context = contextInForce(policy, name);
  if (name !== undefined && !context) throw noSuchContext(policy, actor, name);
  if (!mayRunIn(context, actor))
    throw new SlotworkError("forbidden", `You are not among those who may run in the context "${name}".`);
  return context;
}

/** For reading a context's rules. One that is closed to the actor reads as one that does not exist. */
export function requireShownContext(policy: Policy, actor: Actor, name: string | undefined): void {
  if (name && !policyFor(policy, actor).contexts.some((context) => context.name === name))
    throw noSuchContext(policy, actor, name);
}

/** The contexts whose runs, batches, jobs, requests, files and calls this actor may not see. */
export async function closedTo(db: Database, actor: Actor, teamRevision?: number): Promise<string[]> {
  if (hasRight(actor.role, "administer")) return [];
  return unreadableContexts((await loadTeamConfig(db, actor.teamId, teamRevision)).policy, actor);
}

/** The same, as a filter on any table that has a `context`. */
export async function readableRows(
  db: Database,
  actor: Actor,
): Promise<{ AND?: { OR: ({ context: null } | { context: { notIn: string[] } })[] } }> {
  const closed = await closedTo(db, actor);
  return closed.length === 0 ? {} : { AND: { OR: [{ context: null }, { context: { notIn: closed } }] } };
}

/** Tells whether a message about the team's rules names no context that is closed to the actor. */
export function isFitToTell(policy: Policy, actor: Actor): (message: string) => boolean {
  const shown = new Set(policyFor(policy, actor).contexts.map(({ name }) => name));
  const closed = policy.contexts.filter(({ name }) => !shown.has(name));
  return (message) => !closed.some(({ name }) => message.includes(describeLayer({ kind: "context", name })));
}
