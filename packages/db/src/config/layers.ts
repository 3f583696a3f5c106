import type { Issue } from "@slotwork/core/common";
import {
  didYouMean,
  formatIssue,
  invalidInput,
  messageOf,
  quoteList,
  SlotworkError,
  withoutUndefined,
} from "@slotwork/core/common";
import type { Signature } from "@slotwork/core/signature";
import { matchesTool } from "@slotwork/core/signature";
import type { Layer, NamedLayer, Policy, TeamContext } from "@slotwork/core/visibility";
import {
  adminLayers,
  checkLayer,
  contextChain,
  describeProblem,
  resolveTool,
  rulesFor,
} from "@slotwork/core/visibility";
import type { Actor } from "../accounts/actor.ts";
import { audit } from "../accounts/audit.ts";
import type { Database } from "../client/database.ts";
import { found } from "../client/errors.ts";
import { prepareFiles } from "../files/files.ts";
import { listChanges, recordEdits } from "./layer-edits.ts";
import { changeTeamConfig, loadTeamConfig, readPolicy } from "./team-config.ts";
import { teamTools } from "./team-tools.ts";

/** The team layer, or a context. */
export type PolicyPart = { layer: Layer; name?: undefined } | TeamContext;

function withPart(policy: Policy, part: PolicyPart): Policy {
  if (part.name === undefined) return { ...policy, teamLayer: part.layer };
  return { ...policy, contexts: [...policy.contexts.filter(({ name }) => name !== part.name), part] };
}

/** A program that leaves a list out must not lift its limits by saving. An empty list clears it. */
function withEarlierLists(policy: Policy, part: PolicyPart): PolicyPart {
  if (part.name === undefined) return part;
  return { ...policy.contexts.find(({ name }) => name === part.name), ...withoutUndefined(part) };
}

function checkPart(policy: Policy, part: PolicyPart, tools: Signature[]): { errors: Issue[]; warnings: Issue[] } {
  const next = withPart(policy, part);
  let layers: NamedLayer[];
  try {
    layers = adminLayers(next, part.name);
  } catch (error) {
    return { errors: [{ path: ["extends"], message: messageOf(error) }], warnings: [] };
  }
  const { errors, warnings } = checkLayer(layers, tools);
  const inLayer = (issue: Issue): Issue => ({ ...issue, path: ["layer", ...issue.path] });
  const listed = (part.name === undefined ? [] : (part.tools ?? [])).flatMap((pattern, index) =>
    tools.some(({ id }) => matchesTool(pattern, id))
      ? []
      : [
          {
            path: ["tools", index],
            message: `No tool matches "${pattern}".${didYouMean(
              pattern,
              tools.map(({ id }) => id),
            )}`,
          },
        ],
  );
  // A change here can also spoil the contexts that come after it. That is theirs to mend, so it only warns.
  const touched = tools.filter(({ id }) => rulesFor(part.layer, id).length > 0);
  const later = next.contexts
    .filter(
      ({ name }) => name !== part.name && (part.name === undefined || contextChain(next.contexts, name).includes(part)),
    )
    .flatMap(({ name }) =>
      touched.flatMap((tool) =>
        resolveTool(tool, adminLayers(next, name)).problems.filter(
          ({ layer }) => layer.kind === "context" && layer.name === name,
        ),
      ),
    )
    .map((problem) => ({ path: [], message: describeProblem(problem) }));
  return { errors: [...errors.map(inLayer), ...listed], warnings: [...warnings.map(inLayer), ...later] };
}

/** What saving would say, without saving. */
export async function checkPolicyPart(
  db: Database,
  actor: Actor,
  part: PolicyPart,
): Promise<{ errors: Issue[]; warnings: Issue[] }> {
  const config = await loadTeamConfig(db, actor.teamId);
  return checkPart(config.policy, withEarlierLists(config.policy, part), await teamTools(db, config));
}

export async function setDefaultContext(db: Database, actor: Actor, name: string | null): Promise<void> {
  await changeTeamConfig(db, actor.teamId, async (client) => {
    if (name) contextChain((await readPolicy(client, actor.teamId)).contexts, name);
    await client.team.update({ where: { id: actor.teamId }, data: { defaultContext: name } });
    await audit(client, actor, { action: "layer.default_set", subject: name ? `context ${name}` : "no context" });
  });
}

export async function savePolicyPart(
  db: Database,
  actor: Actor,
  given: PolicyPart,
): Promise<{ id: string; warnings: string[] }> {
  const { teamId } = actor;
  const { value, store } = await prepareFiles(db, teamId, given);
  const tools = await teamTools(db, await loadTeamConfig(db, teamId));
  const saved = await changeTeamConfig(db, teamId, async (client) => {
    const policy = await readPolicy(client, teamId);
    const part = withEarlierLists(policy, value);
    const { errors, warnings } = checkPart(policy, part, tools);
    if (errors.length > 0) throw invalidInput(errors);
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
      return { id: (await client.team.update({ where: { id: teamId }, data: { layer } })).id, warnings };
    const data = {
      layer,
      extends: part.extends ?? [],
      tools: part.tools ?? [],
      runners: part.runners ?? [],
      approvers: part.approvers ?? [],
    };
    return {
      id: (
        await client.context.upsert({
          where: { teamId_name: { teamId, name: part.name } },
          create: { teamId, name: part.name, ...data },
          update: data,
        })
      ).id,
      warnings,
    };
  });
  await store();
  return { id: saved.id, warnings: saved.warnings.map(formatIssue) };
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
