import { didYouMean, invalidInput } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { membersOf } from "../access/people.ts";
import { audit } from "../audit/audit.ts";
import { found } from "../common/found.ts";
import { requireRevision } from "../common/revision.ts";
import { changeTeamConfig } from "../config/team-config.ts";

export interface Group {
  name: string;
  members: string[];
  revision: number;
}

export function listGroups(db: Database, { teamId }: Actor): Promise<Group[]> {
  return db.prisma.group.findMany({ where: { teamId }, omit: { teamId: true }, orderBy: { name: "asc" } });
}

/** `revision` is the one that the edit was made on. It is 0 for a group that is to be new. */
export function saveGroup(
  db: Database,
  actor: Actor,
  { name, members: given, revision: seen }: Omit<Group, "revision"> & { revision?: number },
): Promise<{ revision: number }> {
  const { teamId } = actor;
  const members = [...new Set(given)];
  return changeTeamConfig(db, teamId, async (client, revision) => {
    const where = { teamId_name: { teamId, name } };
    const before = await client.group.findUnique({ where });
    requireRevision(seen, before?.revision ?? 0, `the group "${name}"`);
    const emails = new Set((await membersOf(client, teamId)).map(({ email }) => email));
    const stranger = members.find((email) => !emails.has(email));
    if (stranger)
      throw invalidInput([
        { path: ["members"], message: `${stranger} is not a member of this team.${didYouMean(stranger, emails)}` },
      ]);
    await client.group.upsert({ where, create: { teamId, name, members, revision }, update: { members, revision } });
    const [old, now] = [new Set(before?.members), new Set(members)];
    const changes = [
      ...members.flatMap((email) => (old.has(email) ? [] : `added ${email}`)),
      ...[...old].flatMap((email) => (now.has(email) ? [] : `removed ${email}`)),
    ];
    await audit(client, actor, { action: "group.saved", subject: name, detail: changes.join("\n") });
    return { revision };
  });
}

/** A list that names it keeps the entry, which then means nobody. */
export async function deleteGroup(db: Database, actor: Actor, name: string, seen?: number): Promise<void> {
  await changeTeamConfig(db, actor.teamId, async (client) => {
    const where = { teamId_name: { teamId: actor.teamId, name } };
    requireRevision(seen, found(await client.group.findUnique({ where }), "group").revision, `the group "${name}"`);
    await client.group.delete({ where });
    await audit(client, actor, { action: "group.deleted", subject: name });
  });
}
