import { own, refuse } from "@slotwork/core/common";
import type { TeamFolder, Things } from "@slotwork/core/folder";
import { SETTINGS } from "@slotwork/core/folder";
import { layerChanges } from "@slotwork/core/policy";
import { hasRight, UNSET_CONTEXT } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { changeTeamConfig, loadTeamConfig } from "../config/team-config.ts";
import { makeDefaultConnection } from "../connections/connections.ts";
import { savePolicyPart, setContextRequired, setDefaultContext } from "../contexts/save-policy.ts";

/** Each after those that it extends. A circle is left for saving to refuse. */
export function parentsFirst({ contexts }: TeamFolder, names: readonly string[]): string[] {
  const [seen, ordered] = [new Set<string>(), [] as string[]];
  const visit = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    contexts.get(name)?.extends?.forEach(visit);
    if (names.includes(name)) ordered.push(name);
  };
  names.forEach(visit);
  return ordered;
}

/** Gives the warnings of its save. */
export async function applyContext(
  db: Database,
  actor: Actor,
  { managed = [], ...context }: Things["contexts"],
): Promise<string[]> {
  const { teamId } = actor;
  // A save keeps the settings that it does not mention, and a file is all that there is to say.
  const { id, warnings } = await savePolicyPart(db, actor, { ...UNSET_CONTEXT, ...context });
  if (managed.length === 0 || !hasRight(actor.role, "administer")) return warnings;
  // A manager's field must not gain an admin's weight by being carried to another team.
  const fields = new Set(layerChanges(undefined, context.layer).map(({ path }) => path));
  const stored = own((await loadTeamConfig(db, teamId)).policy.managed, context.name) ?? [];
  const data = { managed: [...new Set([...stored, ...managed])].filter((path) => fields.has(path)) };
  await changeTeamConfig(db, teamId, (client) => client.context.update({ where: { teamId, id }, data }));
  return warnings;
}

/** Comes after the contexts and the connections that it names. */
export async function applyDefaults(db: Database, actor: Actor, { team }: TeamFolder): Promise<void> {
  const { defaultContext, requireContext = false, defaultProvider } = team.get(SETTINGS) ?? {};
  const { policy, connections } = await loadTeamConfig(db, actor.teamId);
  if (defaultContext !== policy.defaultContext) await setDefaultContext(db, actor, defaultContext ?? null);
  if (requireContext !== policy.requireContext) await setContextRequired(db, actor, requireContext);
  if (defaultProvider === undefined) return;
  const { id, isDefault } =
    connections.find(({ name }) => name === defaultProvider) ??
    refuse(`defaultProvider: There is no connection "${defaultProvider}".`);
  if (!isDefault) await makeDefaultConnection(db, actor, id);
}
