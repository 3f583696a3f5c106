import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";
import { changeTeamConfig } from "../config/team-config.ts";
import { requestProbe } from "./connections.ts";

/** Anyone can make a team of any name, and rename it, so a name means the oldest team that was made with it. */
async function findTeamId(db: Database, idOrName: string): Promise<string | undefined> {
  return (
    await db.prisma.team.findFirst({
      where: { OR: [{ id: idOrName }, { firstName: idOrName }, { firstName: null, name: idOrName }] },
      orderBy: { createdAt: "asc" },
      select: { id: true },
    })
  )?.id;
}

/** Makes the teams' connections match the operator's stdio servers. Such a connection has no address. */
export async function syncOperatorServers(
  db: Database,
  servers: readonly { name: string; teams: string[] }[],
): Promise<void> {
  const operator = (teamId: string): Pick<Actor, "teamId" | "email"> => ({ teamId, email: "the operator" });
  const wanted: { teamId: string; name: string }[] = [];
  for (const { name, teams } of servers) {
    for (const teamId of await Promise.all(teams.map((team) => findTeamId(db, team))))
      if (teamId) wanted.push({ teamId, name });
  }
  for (const { id, teamId, name } of await db.prisma.connection.findMany({
    where: { kind: "mcp", url: null, NOT: wanted },
    select: { id: true, teamId: true, name: true },
  })) {
    await changeTeamConfig(db, teamId, async (client) => {
      if ((await client.connection.deleteMany({ where: { id } })).count > 0)
        await audit(client, operator(teamId), { action: "connection.deleted", subject: name });
    });
  }
  for (const { teamId, name } of wanted) {
    if (await db.prisma.connection.count({ where: { teamId, name } })) continue;
    await changeTeamConfig(db, teamId, async (client) => {
      const [created] = await client.connection.createManyAndReturn({
        data: { teamId, name, kind: "mcp" },
        skipDuplicates: true,
      });
      if (!created) return;
      await requestProbe(client, teamId, created.id);
      await audit(client, operator(teamId), { action: "connection.created", subject: name, detail: "mcp over stdio" });
    });
  }
}
