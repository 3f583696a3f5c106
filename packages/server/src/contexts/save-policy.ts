import type { Issue } from "@slotwork/core/common";
import { didYouMean, formatIssue, invalidInput, own, quoteList, SlotworkError } from "@slotwork/core/common";
import { withFormatVersion } from "@slotwork/core/layer";
import type { PolicyPart } from "@slotwork/core/policy";
import { checkEdit, listChanges, withEarlierLists, withManagedPaths } from "@slotwork/core/policy";
import type { Policy, TeamContext } from "@slotwork/core/team";
import {
  AVOIDABLE,
  contextChain,
  contextInForce,
  hasRight,
  hasRulesOfItsOwn,
  mayAvoidContexts,
  mayManage,
  PEOPLE_LISTS,
  requireRight,
} from "@slotwork/core/team";
import type { Database, Transaction } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { isFitToTell, requireShownContext } from "../access/context-access.ts";
import { membersOf } from "../access/people.ts";
import { audit } from "../audit/audit.ts";
import { found } from "../common/found.ts";
import { requireRevision } from "../common/revision.ts";
import type { TeamConfig } from "../config/team-config.ts";
import { changeTeamConfig, loadTeamConfig, readPolicy, readTeam } from "../config/team-config.ts";
import { prepareFiles } from "../files/files.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import { teamTools } from "../tools/team-tools.ts";
import { recordEdits } from "./layer-edits.ts";
import { requireKnownServers } from "./offers.ts";

const isManagers = (actor: Actor): boolean => !hasRight(actor.role, "administer");

/** The part as it would be stored. Someone who is no admin can build on no context that is closed to them. */
export function partToStore(policy: Policy, actor: Actor, given: PolicyPart): PolicyPart {
  const part = withEarlierLists(policy, { ...given, layer: withFormatVersion(given.layer) });
  if (part.name === undefined || !isManagers(actor)) return part;
  const stored = policy.contexts.find(({ name }) => name === part.name);
  for (const name of [stored?.name, ...(part.extends ?? []).filter((parent) => !stored?.extends?.includes(parent))])
    requireShownContext(policy, actor, name);
  return part;
}

async function accessWarnings(db: Database, { teamId, policy }: TeamConfig, context: TeamContext): Promise<Issue[]> {
  const emails = new Set((await membersOf(db.prisma, teamId)).map(({ email }) => email));
  const strangers = PEOPLE_LISTS.flatMap((list) =>
    (context[list] ?? [])
      .filter((entry) => entry.includes("@") && !emails.has(entry))
      .map((email) => ({
        path: [list],
        message: `${email} is not a member of this team.${didYouMean(email, emails)}`,
      })),
  );
  const hadReaders = policy.contexts.some(({ name, readers }) => name === context.name && readers?.length);
  const opens = hadReaders && !context.readers?.length && !context.inheritLists;
  const message = "With no readers, every member will see it and all that has happened in it.";
  return [...strangers, ...(opens ? [{ path: ["readers"], message }] : [])];
}

export async function checkPart(
  db: Database,
  actor: Actor,
  config: TeamConfig,
  part: PolicyPart,
): Promise<{ errors: Issue[]; warnings: Issue[] }> {
  const { policy } = config;
  const tools = await teamTools(db, config);
  const byManager = isManagers(actor) && mayManage(contextInForce(policy, part.name), actor);
  const { errors, warnings } = await withSandboxedChecks(actor.teamId, () =>
    checkEdit(policy, part, tools, { byManager }),
  );
  const isFit = isFitToTell(policy, actor);
  const fit = warnings.filter(({ path, message }) => path.length > 0 || isFit(message));
  return { errors, warnings: [...fit, ...(part.name === undefined ? [] : await accessWarnings(db, config, part))] };
}

/** What saving would say, without saving. */
export async function checkPolicyPart(db: Database, actor: Actor, part: PolicyPart): ReturnType<typeof checkPart> {
  const config = await loadTeamConfig(db, actor.teamId);
  return checkPart(db, actor, config, partToStore(config.policy, actor, part));
}

export async function setContextRequired(db: Database, actor: Actor, required: boolean): Promise<void> {
  await changeTeamConfig(db, actor.teamId, async (client) => {
    if (required && (await readPolicy(client, actor.teamId)).contexts.length === 0)
      throw new SlotworkError("conflict", "Make a context first, or nothing could run.");
    await client.team.update({ where: { id: actor.teamId }, data: { requireContext: required } });
    await audit(client, actor, { action: "layer.context_required", subject: required ? "required" : "not required" });
  });
}

export async function setDefaultContext(
  db: Database,
  actor: Actor,
  name: string | null,
  from?: string | null,
): Promise<void> {
  await changeTeamConfig(db, actor.teamId, async (client) => {
    const { contexts, defaultContext = null } = await readPolicy(client, actor.teamId);
    if (name) contextChain(contexts, name);
    if (defaultContext !== name) requireRevision(from, defaultContext, "the default context");
    await client.team.update({ where: { id: actor.teamId }, data: { defaultContext: name } });
    await audit(client, actor, { action: "layer.default_set", subject: name ? `context ${name}` : "no context" });
  });
}

/** Gives the id of the team or the context. */
export async function writePart(
  client: Transaction,
  actor: Actor,
  policy: Policy,
  part: PolicyPart,
  revision: number,
  byManager = isManagers(actor),
): Promise<string> {
  const { teamId } = actor;
  const before = policy.contexts.find(({ name }) => name === part.name);
  await recordEdits(
    client,
    actor,
    part.name ?? "",
    part.name === undefined ? policy.teamLayer : before?.layer,
    part.layer,
    part.name === undefined ? [] : listChanges(before, part),
  );
  const layer = JSON.stringify(withFormatVersion(part.layer));
  if (part.name === undefined)
    return (await client.team.update({ where: { id: teamId }, data: { layer, layerRevision: revision } })).id;
  const managed = own(withManagedPaths(policy, part, byManager).managed, part.name);
  const { name: _name, extends: parents = [], tools = [], runners = [], approvers = [], ...settings } = part;
  const callLimits = part.callLimits && JSON.stringify(part.callLimits);
  const data = { ...settings, extends: parents, tools, runners, approvers, callLimits, layer, managed, revision };
  if (policy.closedContexts?.includes(part.name)) {
    const closedContexts = policy.closedContexts.filter((name) => name !== part.name);
    await client.team.update({ where: { id: teamId }, data: { closedContexts } });
  }
  const { id } = await client.context.upsert({
    where: { teamId_name: { teamId, name: part.name } },
    create: { teamId, name: part.name, ...data },
    update: data,
  });
  return id;
}

/** `revision` is the one that the edit was made on. It is 0 for a context that is to be new. */
export async function savePolicyPart(
  db: Database,
  actor: Actor,
  { revision: seen, ...given }: PolicyPart & { revision?: number },
): Promise<{ id: string; revision: number; warnings: string[] }> {
  const { teamId } = actor;
  const { value, store } = await prepareFiles(db, actor, given, given.name);
  // A check can wait for the sandbox, so it is made outside the transaction, and again if the policy has changed since.
  for (;;) {
    const config = await loadTeamConfig(db, teamId);
    if (!mayManage(contextInForce(config.policy, value.name), actor))
      requireRight(actor.role, "administer", "change a context that you do not manage");
    const part = partToStore(config.policy, actor, value);
    if (part.name !== undefined) requireKnownServers(config, part);
    const { errors, warnings } = await checkPart(db, actor, config, part);
    if (errors.length > 0) throw invalidInput(errors);
    const saved = await changeTeamConfig(db, teamId, async (client, revision) => {
      const { policy, policyRevisions } = await readTeam(client, teamId);
      if (part.name === undefined) requireRevision(seen, policyRevisions.teamLayer, "the team layer");
      else requireRevision(seen, own(policyRevisions.contexts, part.name) ?? 0, `the context "${part.name}"`);
      return equal(policy, config.policy) && { id: await writePart(client, actor, policy, part, revision), revision };
    });
    if (!saved) continue;
    await store();
    const isAvoidable = part.name !== undefined && hasRulesOfItsOwn(part) && mayAvoidContexts(config.policy);
    return { ...saved, warnings: [...warnings.map(formatIssue), ...(isAvoidable ? [AVOIDABLE] : [])] };
  }
}

export async function deleteContext(db: Database, actor: Actor, name: string, seen?: number): Promise<void> {
  const { teamId } = actor;
  await changeTeamConfig(db, teamId, async (client) => {
    const policy = await readPolicy(client, teamId);
    const { contexts, defaultContext } = policy;
    if (name === defaultContext)
      throw new SlotworkError("conflict", "It is the team's default context. Choose another first.");
    const heirs = contexts.filter((context) => context.extends?.includes(name));
    if (heirs.length > 0)
      throw new SlotworkError(
        "conflict",
        `It is extended by ${quoteList(heirs.map((heir) => heir.name))}. Change that first.`,
      );
    if (await client.apiKey.count({ where: { teamId, context: name } }))
      throw new SlotworkError("conflict", "An API key is bound to it. Revoke that key first.");
    const { id, revision } = found(await client.context.findFirst({ where: { teamId, name } }), "context");
    requireRevision(seen, revision, `the context "${name}"`);
    await client.context.delete({ where: { id } });
    if (contextInForce(policy, name)?.readers?.length)
      await client.team.update({ where: { id: teamId }, data: { closedContexts: { push: name } } });
    await recordEdits(client, actor, name, contexts.find((context) => context.name === name)?.layer, undefined);
  });
}
