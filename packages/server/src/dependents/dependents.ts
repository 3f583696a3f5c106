import { REHEARSAL } from "@slotwork/core/connection";
import { MAIN_SCOPE, modelsOf, scopeIds, scopeOf, scopeSignature, scopeTitle } from "@slotwork/core/graph";
import { newlyNamed } from "@slotwork/core/signature";
import type { Role } from "@slotwork/core/team";
import { hasRight, isAtLeast, offersFrom, policyFor } from "@slotwork/core/team";
import type { TriggerKind } from "@slotwork/core/trigger";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { requireShownContext } from "../access/context-access.ts";
import { loadSnapshot } from "../snapshots/snapshots.ts";
import { keyFaults, ownerFaults, policyFaults, runFaults } from "./access-faults.ts";
import type { Fault } from "./fault.ts";
import { graphFaults, graphsInUse } from "./graph-faults.ts";
import { jobFaults } from "./job-faults.ts";
import type { PlannedChange } from "./suppose.ts";
import { suppose } from "./suppose.ts";
import type { TeamState } from "./team-state.ts";
import { loadTeamState } from "./team-state.ts";

// What depends on a thing is what would be broken without it, so the warning before a change and the marks after it agree.

async function faultsOf(db: Database, state: TeamState): Promise<Fault[]> {
  return [
    ...(await graphFaults(db, state)),
    ...(await jobFaults(db, state)),
    ...(await policyFaults(db, state)),
    ...ownerFaults(state),
    ...keyFaults(state),
    ...runFaults(state),
  ];
}

/** Only admins see other people's keys, and every context. */
function visibleTo(actor: Actor, { keys, config }: TeamState, faults: Fault[]): Fault[] {
  const { role, userId } = actor;
  const shown = new Set(policyFor(config.policy, actor).contexts.map(({ name }) => name));
  const isOwn = (id: string): boolean => keys.some((key) => key.id === id && key.userId === userId);
  return faults.filter(({ kind, id }) =>
    kind === "context" ? shown.has(id) : kind !== "key" || hasRight(role, "administer") || isOwn(id),
  );
}

/** All that is broken in the team now. */
export async function listFaults(db: Database, actor: Actor): Promise<Fault[]> {
  const state = await loadTeamState(db, actor, false);
  return visibleTo(actor, state, await faultsOf(db, state));
}

function deletedWithMember({ keys, jobs }: TeamState, userId: string): Fault[] {
  const message = "It is deleted too.";
  return [
    ...jobs
      .filter((job) => job.userId === userId)
      .map(({ kind, id, settings }) => ({ kind: kind as TriggerKind, id, title: settings.name, message })),
    ...keys
      .filter((key) => key.userId === userId)
      .map(({ id, name }) => ({ kind: "key" as const, id, title: name, message })),
  ];
}

/** Whoever leaves, or gets a lower role, loses the invitations that they made. Only admins see those. */
async function lostInvitations(
  db: Database,
  actor: Actor,
  { members }: TeamState,
  userId: string,
  role?: Role,
): Promise<Fault[]> {
  const member = members.find((other) => other.userId === userId);
  if (!member || !hasRight(actor.role, "administer") || (role && isAtLeast(role, member.role))) return [];
  const where = { teamId: actor.teamId, invitedBy: member.email, expiresAt: { gt: new Date() } };
  return (await db.prisma.invitation.findMany({ where, orderBy: { id: "asc" } })).map((invitation) => ({
    kind: "invitation",
    id: invitation.id,
    title: invitation.email ?? `A link for one ${invitation.role}`,
    message: "They made it, so it is revoked.",
  }));
}

function blockingDeletion({ config, keys }: TeamState, name: string): Fault[] {
  const refused = (reason: string): string =>
    `It ${reason} "${name}", so the deletion is refused until that is changed.`;
  return [
    ...config.policy.contexts
      .filter((context) => context.extends?.includes(name))
      .map((heir): Fault => ({ kind: "context", id: heir.name, title: heir.name, message: refused("extends") })),
    ...keys
      .filter(({ context }) => context === name)
      .map((key): Fault => ({ kind: "key", id: key.id, title: key.name, message: refused("is bound to") })),
  ];
}

/** Steps that name no provider go on working when the default one is deleted, but with another. */
async function movedToNextProvider(db: Database, state: TeamState, id: string): Promise<Fault[]> {
  const { connections, providers } = state.config;
  const deleted = connections.find((connection) => connection.id === id && connection.isDefault);
  if (!deleted) return [];
  const next = providers.present.find((name) => name !== deleted.name);
  const message = `Its steps that use the default provider ${next ? `go to "${next}"` : "are only rehearsed"} instead.`;
  const usesDefault = (model: string | undefined): boolean =>
    model !== undefined && model !== REHEARSAL && !providers.present.includes(model.trim().split("/")[0] ?? "");
  return (await graphsInUse(db, state))
    .filter(({ draft, published = draft }) =>
      [draft, published].some((document) =>
        scopeIds(document).some((scopeId) => scopeOf(document, scopeId).nodes.flatMap(modelsOf).some(usesDefault)),
      ),
    )
    .map(({ id: graphId, draft }) => ({ kind: "graph", id: graphId, title: scopeTitle(draft), message }));
}

function lostOffers({ config: { connections, policy } }: TeamState, id: string): Fault[] {
  const { name: deleted = "" } = connections.find((connection) => connection.id === id) ?? {};
  const message = `The resources and prompts of "${deleted}" are taken off its endpoint.`;
  return policy.contexts
    .filter((context) => offersFrom(context, deleted))
    .map(({ name }) => ({ kind: "context", id: name, title: name, message }));
}

function movedToDefault({ jobs }: TeamState, name: string | null): Fault[] {
  const message = `It names no context, so it will run in ${name ? `"${name}"` : "none"}.`;
  return jobs
    .filter(({ settings, context }) => !settings.context && context !== name)
    .map(({ kind, id, settings }) => ({ kind: kind as TriggerKind, id, title: settings.name, message }));
}

/** These jobs go on working, but with a value in another parameter than it was meant for. */
async function movedByRenames(db: Database, { config, drafts, jobs }: TeamState, graphId: string): Promise<Fault[]> {
  const draft = drafts.get(graphId);
  const newest = draft && config.published.get(draft.name)?.at(-1);
  if (!newest) return [];
  const published = await loadSnapshot(db, config.teamId, newest.snapshot);
  const renamed = newlyNamed(scopeSignature(published, MAIN_SCOPE), scopeSignature(draft, MAIN_SCOPE));
  return jobs
    .filter(({ settings }) => settings.graphId === graphId && !settings.version)
    .flatMap(({ kind, id, settings: { name: title, inputs, map, assignees } }) =>
      renamed
        .filter(({ name }) => Object.hasOwn({ ...inputs, ...map, ...assignees }, name))
        .map((field) => {
          const message = `What it gives as "${field.name}" would now be taken as "${field.title}".`;
          return { kind: kind as TriggerKind, id, title, message };
        }),
    );
}

/** What a change would break, delete or send elsewhere. */
export async function listDependents(db: Database, actor: Actor, change: PlannedChange): Promise<Fault[]> {
  const state = await loadTeamState(db, actor, true);
  if (change.action === "contexts.setDefault")
    requireShownContext(state.config.policy, actor, change.name ?? undefined);
  const blocking = change.action === "contexts.delete" ? blockingDeletion(state, change.name) : [];
  if (blocking.length > 0) return visibleTo(actor, state, blocking);
  const after = await faultsOf(db, await suppose(db, state, change));
  const keyOf = ({ kind, id, message }: Fault): string => `${kind} ${id} ${message}`;
  const known = new Set((await faultsOf(db, state)).map(keyOf));
  const isItself = ({ kind, id }: Fault): boolean =>
    change.action === "graphs.publish" && kind === "graph" && id === change.id;
  return visibleTo(actor, state, [
    ...after.filter((fault) => !known.has(keyOf(fault)) && !isItself(fault)),
    ...(change.action === "members.remove" ? deletedWithMember(state, change.userId) : []),
    ...("userId" in change
      ? await lostInvitations(db, actor, state, change.userId, "role" in change ? change.role : undefined)
      : []),
    ...(change.action === "graphs.publish" ? await movedByRenames(db, state, change.id) : []),
    ...(change.action === "contexts.setDefault" ? movedToDefault(state, change.name) : []),
    ...(change.action === "connections.delete"
      ? [...(await movedToNextProvider(db, state, change.id)), ...lostOffers(state, change.id)]
      : []),
  ]);
}
