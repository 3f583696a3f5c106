import type { Issue } from "@slotwork/core/common";
import { formatIssue, invalidInput, own, quoteList, SlotworkError } from "@slotwork/core/common";
import type { PolicyPart } from "@slotwork/core/policy";
import { checkEdit, listChanges, withEarlierLists } from "@slotwork/core/policy";
import type { Policy } from "@slotwork/core/team";
import { contextChain } from "@slotwork/core/team";
import type { Database, Transaction } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";
import { found } from "../common/found.ts";
import { requireRevision } from "../common/revision.ts";
import { changeTeamConfig, loadTeamConfig, readPolicy, readTeam } from "../config/team-config.ts";
import { prepareFiles } from "../files/files.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import { teamTools } from "../tools/team-tools.ts";
import { recordEdits } from "./layer-edits.ts";

/** What saving would say, without saving. */
export async function checkPolicyPart(
  db: Database,
  actor: Actor,
  part: PolicyPart,
): Promise<{ errors: Issue[]; warnings: Issue[] }> {
  const config = await loadTeamConfig(db, actor.teamId);
  const tools = await teamTools(db, config);
  return withSandboxedChecks(actor.teamId, () =>
    checkEdit(config.policy, withEarlierLists(config.policy, part), tools),
  );
}

export async function setDefaultContext(db: Database, actor: Actor, name: string | null): Promise<void> {
  await changeTeamConfig(db, actor.teamId, async (client) => {
    if (name) contextChain((await readPolicy(client, actor.teamId)).contexts, name);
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
  const layer = JSON.stringify(part.layer);
  if (part.name === undefined)
    return (await client.team.update({ where: { id: teamId }, data: { layer, layerRevision: revision } })).id;
  const data = {
    layer,
    revision,
    extends: part.extends ?? [],
    tools: part.tools ?? [],
    runners: part.runners ?? [],
    approvers: part.approvers ?? [],
  };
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
  const { value, store } = await prepareFiles(db, teamId, given);
  // A check can wait for the sandbox, so it is made outside the transaction, and again if the policy has changed since.
  for (;;) {
    const config = await loadTeamConfig(db, teamId);
    const tools = await teamTools(db, config);
    const part = withEarlierLists(config.policy, value);
    const { errors, warnings } = await withSandboxedChecks(teamId, () => checkEdit(config.policy, part, tools));
    if (errors.length > 0) throw invalidInput(errors);
    const saved = await changeTeamConfig(db, teamId, async (client, revision) => {
      const { policy, policyRevisions } = await readTeam(client, teamId);
      if (part.name === undefined) requireRevision(seen, policyRevisions.teamLayer, "the team layer");
      else requireRevision(seen, own(policyRevisions.contexts, part.name) ?? 0, `the context "${part.name}"`);
      return equal(policy, config.policy) && { id: await writePart(client, actor, policy, part, revision), revision };
    });
    if (!saved) continue;
    await store();
    return { ...saved, warnings: warnings.map(formatIssue) };
  }
}

export async function deleteContext(db: Database, actor: Actor, name: string): Promise<void> {
  const { teamId } = actor;
  await changeTeamConfig(db, teamId, async (client) => {
    const { contexts, defaultContext } = await readPolicy(client, teamId);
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
    found((await client.context.deleteMany({ where: { teamId, name } })).count || undefined, "context");
    await recordEdits(client, actor, name, contexts.find((context) => context.name === name)?.layer, undefined);
  });
}
