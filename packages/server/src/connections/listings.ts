import type { Json, JsonObject } from "@slotwork/core/common";
import { SlotworkError } from "@slotwork/core/common";
import { documentLayers } from "@slotwork/core/graph";
import type { ToolChange } from "@slotwork/core/signature";
import { LISTED_SOURCES, toolChanges } from "@slotwork/core/signature";
import type { Database } from "@slotwork/db/client";
import { addJob } from "@slotwork/db/queue";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { found } from "../common/found.ts";
import { changeTeamConfig, loadTeamConfig, readPolicy } from "../config/team-config.ts";
import { teamDocuments } from "../tools/team-tools.ts";
import { changeConnection } from "./connections.ts";

/** Keeps an MCP server's listing, and holds back the tools whose change could slip past a rule. */
export async function saveListing(db: Database, teamId: string, id: string, listed: Json[]): Promise<void> {
  const tools = JSON.stringify(listed);
  if ((await db.prisma.connection.findFirst({ where: { teamId, id }, select: { tools: true } }))?.tools === tools)
    return;
  const authors = (await teamDocuments(db, await loadTeamConfig(db, teamId))).flatMap(documentLayers);
  await changeTeamConfig(db, teamId, async (client) => {
    const before = await client.connection.findFirst({ where: { teamId, id } });
    if (!before || before.tools === tools) return;
    const { teamLayer, contexts } = await readPolicy(client, teamId);
    const layers = [teamLayer, ...contexts.map(({ layer }) => layer), ...authors];
    const drift =
      before.tools === null
        ? []
        : toolChanges(before.name, JSON.parse(before.tools), listed, JSON.parse(before.drift ?? "[]"), layers);
    await client.connection.update({ where: { id }, data: { tools, drift: JSON.stringify(drift) } });
  });
}

/** Takes the definition that the admin looked at, so that a newer change is not accepted unseen. */
export function acceptToolChange(
  db: Database,
  actor: Actor,
  id: string,
  tool: string,
  seen: JsonObject | undefined,
): Promise<void> {
  return changeConnection(db, actor, id, "change_accepted", async (client, { drift }) => {
    const changes: ToolChange[] = JSON.parse(drift ?? "[]");
    const change = found(
      changes.find(({ name }) => name === tool),
      "change",
    );
    if (!equal(change.after, seen))
      throw new SlotworkError("conflict", "The tool has changed again. Look at the new difference first.");
    await client.connection.update({
      where: { id },
      data: { drift: JSON.stringify(changes.filter((other) => other !== change)) },
    });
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
