import { didYouMean, invalidInput, SlotworkError } from "@slotwork/core/common";
import { hasRight, isAmong, unknownGroups, withGroupMembers } from "@slotwork/core/team";
import type { Database, Transaction } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { membersOf } from "../access/people.ts";
import { audit } from "../audit/audit.ts";
import { found, requireUuid } from "../common/found.ts";
import { requireRevision } from "../common/revision.ts";
import { changeTeamConfig, readPolicy } from "../config/team-config.ts";

/** If a graph has owners, nobody else changes it: not an admin either, until they make themselves one. */
export async function requireOwner(client: Transaction, actor: Actor, owners: string[]): Promise<void> {
  if (owners.length === 0) return;
  if (!isAmong(withGroupMembers(owners, (await readPolicy(client, actor.teamId)).groups), actor))
    throw new SlotworkError("forbidden", `Only its owners may change this graph: ${owners.join(", ")}.`);
}

/** `from` is the list that the change was made on. */
export async function setGraphOwners(
  db: Database,
  actor: Actor,
  { id, owners: given, from }: { id: string; owners: string[]; from?: string[] },
): Promise<void> {
  const { teamId } = actor;
  const owners = [...new Set(given)];
  await changeTeamConfig(db, teamId, async (client) => {
    const where = { teamId, id: requireUuid(id, "graph") };
    const graph = found(await client.graph.findFirst({ where, select: { name: true, owners: true } }), "graph");
    if (!hasRight(actor.role, "administer")) await requireOwner(client, actor, graph.owners);
    if (owners.join() === graph.owners.join()) return;
    requireRevision(from?.join(), graph.owners.join(), "its owners");
    const { groups = {} } = await readPolicy(client, teamId);
    const [unknown] = unknownGroups(owners, groups);
    const people = withGroupMembers(owners, groups);
    const hasEditor = (await membersOf(client, teamId)).some(
      (member) => hasRight(member.role, "edit") && isAmong(people, member),
    );
    if (unknown || !hasEditor) {
      const message = unknown
        ? `There is no group "${unknown}".${didYouMean(unknown, Object.keys(groups))}`
        : "None of these is a member who may edit.";
      throw invalidInput([{ path: ["owners"], message }]);
    }
    await client.graph.update({ where, data: { owners }, select: { id: true } });
    const detail = `${graph.owners.join(", ") || "every editor"} → ${owners.join(", ") || "every editor"}`;
    await audit(client, actor, { action: "graph.owners_changed", subject: graph.name, detail });
    await notify(client, [`graph:${id}`]);
  });
}
