import { renameGraph } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { scopeTitle } from "@slotwork/core/graph";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";
import type { ListPage } from "../common/page.ts";
import { containing, pageOf } from "../common/page.ts";
import { sha256 } from "../common/tokens.ts";
import { changeTeamConfig } from "../config/team-config.ts";
import { inlineFiles, prepareFiles } from "../files/files.ts";
import { createGraph, getDraft, lockDraft } from "./drafts.ts";
import { readGraphFor } from "./import-graph.ts";
import { withStatedPins } from "./pins.ts";

export interface GraphSummary {
  id: string;
  name: string;
  title: string;
  description: string;
  latestVersion: number | null;
  isPublished: boolean;
  owners: string[];
  updatedAt: string;
}

export async function listGraphs(
  db: Database,
  actor: Actor,
  filter: { search?: string; archived?: boolean } & ListPage,
): Promise<GraphSummary[]> {
  const graphs = await db.prisma.graph.findMany({
    where: {
      teamId: actor.teamId,
      archivedAt: filter.archived ? { not: null } : null,
      OR: ["title", "name", "description"].map((column) => ({ [column]: containing(filter.search ?? "") })),
    },
    omit: { draft: true },
    include: { versions: { orderBy: { version: "desc" }, take: 1 } },
    orderBy: [{ updatedAt: "desc" }, { id: "desc" }],
    ...pageOf(filter),
  });
  return graphs.map(({ id, name, title, description, latestVersion, draftHash, versions, owners, updatedAt }) => ({
    id,
    name,
    title,
    description,
    latestVersion,
    isPublished: versions[0]?.snapshot === draftHash,
    owners,
    updatedAt: updatedAt.toISOString(),
  }));
}

export async function listGraphNames(db: Database, { teamId }: Actor): Promise<string[]> {
  return (await db.prisma.graph.findMany({ where: { teamId }, select: { name: true } })).map(({ name }) => name);
}

export async function duplicateGraph(db: Database, actor: Actor, id: string): Promise<{ id: string }> {
  const { document } = await getDraft(db.prisma, actor.teamId, id);
  return createGraph(db, actor, { ...document, title: `${scopeTitle(document)} (copy)` });
}

/** An archived graph starts no runs and is no tool. Its runs and versions stay. */
export async function archiveGraph(db: Database, actor: Actor, id: string, archived: boolean): Promise<void> {
  await changeTeamConfig(db, actor.teamId, async (client) => {
    const { document } = await lockDraft(client, actor, id);
    await client.graph.update({
      where: { id },
      data: { archivedAt: archived ? new Date() : null },
      select: { id: true },
    });
    await audit(client, actor, { action: archived ? "graph.archived" : "graph.unarchived", subject: document.name });
  });
}

export async function exportGraph(db: Database, actor: Actor, id: string): Promise<GraphDocument> {
  const { document } = await getDraft(db.prisma, actor.teamId, id);
  return inlineFiles(db, actor.teamId, await withStatedPins(db, actor.teamId, document));
}

/** A draft with exactly this document, if the team has one. It lets a file be run many times as one graph. */
export async function findSameGraph(db: Database, actor: Actor, input: unknown): Promise<string | undefined> {
  const { value: document } = await prepareFiles(db, actor, (await readGraphFor(db, actor.teamId, input)).document);
  const candidates = await db.prisma.graph.findMany({
    where: { teamId: actor.teamId, archivedAt: null, name: { startsWith: document.name } },
    select: { id: true, name: true, draftHash: true },
  });
  return candidates.find(({ name, draftHash }) => sha256(JSON.stringify(renameGraph(document, name))) === draftHash)
    ?.id;
}
