import type { ImportedGraph } from "@slotwork/core/breadboard";
import {
  didYouMean,
  exceedsBytes,
  LIMITS,
  nestsTooDeep,
  SlotworkError,
  TOO_DEEP,
  truncate,
} from "@slotwork/core/common";
import { describeChanges, linkKey, linkTools, renameGraph, unlinkedTools } from "@slotwork/core/edit";
import type { GraphDocument, ToolRef } from "@slotwork/core/graph";
import { checkDocument, documentToolRefs, findTool, refuseProblems } from "@slotwork/core/graph";
import { readGraph } from "@slotwork/core/source";
import type { Database } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { prepareFiles } from "../files/files.ts";
import { sharedTools, teamToolFinder } from "../tools/team-tools.ts";
import { toolProblems } from "./document-problems.ts";
import type { Undo } from "./drafts.ts";
import { createGraph, DOCUMENT_TOO_LARGE, draftRevision, getDraft, replaceDraft, updateDraft } from "./drafts.ts";
import { PINS_PATH, withLocalPins } from "./pins.ts";

/** A file's graph, with this team's tools and version numbers. */
export async function readGraphFor(db: Database, teamId: string, input: unknown): Promise<ImportedGraph> {
  const linked = await withRememberedLinks(db, teamId, readGraph(input));
  const { document, warnings } = await withLocalPins(db, teamId, linked.document);
  return { document, warnings: [...linked.warnings, ...warnings] };
}

/** Links the tools that the team lacks as they were linked before. */
async function withRememberedLinks(
  db: Database,
  teamId: string,
  { document, warnings }: ImportedGraph,
): Promise<ImportedGraph> {
  const remembered = await db.prisma.toolLink.findMany({ where: { teamId } });
  if (remembered.length === 0) return { document, warnings };
  const refs = [...documentToolRefs(document), ...remembered.map(({ toolId }) => ({ path: toolId }))];
  const findTeamTool = await teamToolFinder(db, await loadTeamConfig(db, teamId), refs);
  const links = unlinkedTools(document, findTeamTool).flatMap((ref) => {
    const toolId = remembered.find((link) => link.path === linkKey(ref.path))?.toolId;
    return toolId && findTool(document, { path: toolId }, findTeamTool) ? [{ ref, toolId }] : [];
  });
  return {
    document: linkTools(document, new Map(links.map(({ ref, toolId }) => [ref.path, toolId]))),
    warnings: [
      ...warnings,
      ...links.map(({ ref, toolId }) => `"${ref.title || ref.path}" was linked to ${toolId}, as before.`),
    ],
  };
}

export async function listUnlinkedTools(db: Database, actor: Actor, id: string): Promise<ToolRef[]> {
  const { document } = await getDraft(db.prisma, actor.teamId, id);
  return unlinkedTools(
    document,
    await teamToolFinder(db, await loadTeamConfig(db, actor.teamId), documentToolRefs(document)),
  );
}

/** Links a draft's tools to the team's, and remembers each link for the next import. */
export async function linkGraphTools(
  db: Database,
  actor: Actor,
  id: string,
  links: Record<string, string>,
): Promise<void> {
  const { teamId } = actor;
  const known = new Set((await sharedTools(db, await loadTeamConfig(db, teamId))).map((tool) => tool.id));
  for (const toolId of Object.values(links))
    if (!known.has(toolId))
      throw new SlotworkError("invalid", `This team has no tool "${toolId}".${didYouMean(toolId, known)}`);
  await updateDraft(db, actor, id, (document) => linkTools(document, new Map(Object.entries(links))));
  for (const [toolPath, toolId] of Object.entries(links)) {
    const key = { teamId, path: storable(truncate(linkKey(toolPath), 500)) };
    await db.prisma.toolLink.upsert({ where: { teamId_path: key }, create: { ...key, toolId }, update: { toolId } });
  }
}

/** `problems` are those of the warnings that `graphs.problems` gives until they are mended. */
export async function readImport(
  db: Database,
  actor: Actor,
  input: unknown,
): Promise<{ document: GraphDocument; warnings: string[]; problems: string[]; store: () => Promise<void> }> {
  if (nestsTooDeep(input)) throw new SlotworkError("invalid", TOO_DEEP);
  if (exceedsBytes(typeof input === "string" ? input : (JSON.stringify(input) ?? ""), LIMITS.documentBytes))
    throw new SlotworkError("too_large", DOCUMENT_TOO_LARGE);
  const imported = await readGraphFor(db, actor.teamId, input);
  const { value: document, store } = await prepareFiles(db, actor, imported.document);
  const ofTools = await toolProblems(db, actor.teamId, document);
  const problems = [...checkDocument(document), ...ofTools];
  // The pinned graph may be the next to be imported.
  refuseProblems(
    problems.filter(({ path }) => path !== PINS_PATH),
    "run",
  );
  const warnings = [...new Set([...imported.warnings, ...problems.map(({ message }) => message)])];
  return { document, warnings, problems: ofTools.map(({ message }) => message), store };
}

/** What importing over a draft would change. It stores nothing. */
export async function previewImport(
  db: Database,
  actor: Actor,
  input: unknown,
  graphId: string,
): Promise<{ revision: number; changes: string[]; warnings: string[] }> {
  const { revision, document: draft } = await getDraft(db.prisma, actor.teamId, graphId);
  const { document, warnings } = await readImport(db, actor, input);
  return { revision, changes: describeChanges(draft, renameGraph(document, draft.name)), warnings };
}

/** Imports a document or a board as a new graph, or over the draft of `graphId`. One that could not run is refused, and nothing is stored. */
export async function importGraph(
  db: Database,
  actor: Actor,
  input: unknown,
  graphId?: string,
  seen?: number,
): Promise<{ id: string; warnings: string[]; problems: string[]; undo?: Undo }> {
  const { document, store, warnings, problems } = await readImport(db, actor, input);
  if (graphId) await draftRevision(db, actor.teamId, graphId);
  await store();
  if (graphId) {
    const undo = await replaceDraft(db, actor, {
      id: graphId,
      seen,
      document,
      logged: { action: "graph.replaced", detail: "from a file" },
    });
    return { id: graphId, warnings, problems, undo };
  }
  const { id, name } = await createGraph(db, actor, document);
  if (name !== document.name)
    warnings.push(`The team already has a graph named "${document.name}", so this one is named "${name}".`);
  return { id, warnings, problems };
}
