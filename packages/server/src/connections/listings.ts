import type { Json } from "@slotwork/core/common";
import { documentLayers } from "@slotwork/core/graph";
import { LISTED_SOURCES, toolChanges } from "@slotwork/core/signature";
import type { Database } from "@slotwork/db/client";
import { addJob } from "@slotwork/db/queue";
import { changeTeamConfig, loadTeamConfig, readPolicy } from "../config/team-config.ts";
import { teamDocuments } from "../tools/team-tools.ts";

/** Keeps a connection's listing, and holds back the tools whose change could slip past a rule. */
export async function saveListing(db: Database, teamId: string, id: string, listed: Json[]): Promise<void> {
  const tools = JSON.stringify(listed);
  if ((await db.prisma.connection.findFirst({ where: { teamId, id }, select: { tools: true } }))?.tools === tools)
    return;
  const authors = (await teamDocuments(db, await loadTeamConfig(db, teamId))).flatMap(documentLayers);
  await changeTeamConfig(db, teamId, async (client) => {
    const before = await client.connection.findFirst({ where: { teamId, id } });
    if (!before || before.tools === tools) return;
    const { teamLayer, contexts } = await readPolicy(client, teamId);
    const admins = [teamLayer, ...contexts.map(({ layer }) => layer)];
    // Rules that are older than the first listing were written for a deleted connection of this name.
    const needsReview =
      before.tools !== null ||
      admins.some((layer) => Object.keys(layer.tools ?? {}).some((key) => key.startsWith(`${before.name}/`)));
    const drift = needsReview
      ? toolChanges(before.name, JSON.parse(before.tools ?? "[]"), listed, JSON.parse(before.drift ?? "[]"), [
          ...admins,
          ...authors,
        ])
      : [];
    await client.connection.update({ where: { id }, data: { tools, drift: JSON.stringify(drift) } });
  });
}

/** Asks for a new listing of every connection that has one. */
export async function refreshListings(db: Database): Promise<void> {
  for (const payload of await db.prisma.connection.findMany({
    where: { kind: { in: LISTED_SOURCES } },
    select: { id: true, teamId: true },
  }))
    await addJob(db.prisma, "probe_connection", payload, 1);
}
