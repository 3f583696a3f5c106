import { exceedsBytes, LIMITS, megabytes, SlotworkError, truncate, uniqueName } from "@slotwork/core/common";
import type { Change } from "@slotwork/core/edit";
import { diffDocuments, invertChanges, renameGraph } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { checkDocument, parseDocument, refuseProblems, scopeTitle } from "@slotwork/core/graph";
import { rulesNaming } from "@slotwork/core/policy";
import type { Database, Transaction } from "@slotwork/db/client";
import { isUniqueViolation, notify, perDatabase, storable } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import type { AuditEntry } from "../audit/audit.ts";
import { audit } from "../audit/audit.ts";
import { found, requireUuid } from "../common/found.ts";
import { requireRevision } from "../common/revision.ts";
import { sha256 } from "../common/tokens.ts";
import { readPolicy } from "../config/team-config.ts";
import { Shares } from "../sharing/shares.ts";
import { readStoredDocument } from "../snapshots/snapshots.ts";
import { requireOwner } from "./owners.ts";

export interface Draft {
  id: string;
  revision: number;
  document: GraphDocument;
  latestVersion: number | null;
  /** Whether the draft is the very document of the newest version. */
  isPublished: boolean;
  archived: boolean;
  owners: string[];
  requirePass: boolean;
  lastSaves: string[];
  /** When it was last restored or updated from a file. */
  replaced: { revision: number; by: string } | null;
}

export const DOCUMENT_TOO_LARGE = `A document may be at most ${megabytes(LIMITS.documentBytes)}.`;

function draftColumns(document: GraphDocument): {
  name: string;
  title: string;
  description: string;
  draft: string;
  draftHash: string;
  updatedAt: Date;
} {
  const draft = JSON.stringify(document);
  if (exceedsBytes(draft, LIMITS.documentBytes)) throw new SlotworkError("too_large", DOCUMENT_TOO_LARGE);
  return {
    name: document.name,
    title: storable(scopeTitle(document)),
    description: storable(truncate(document.description, 500)),
    draft,
    draftHash: sha256(draft),
    updatedAt: new Date(),
  };
}

async function freeGraphName(client: Transaction, teamId: string, wanted: string, exceptId = ""): Promise<string> {
  const stem = wanted.slice(0, 120);
  const graphs = await client.graph.findMany({
    where: { teamId, name: { startsWith: stem }, id: { not: exceptId } },
    select: { name: true },
  });
  const taken = new Set(graphs.map(({ name }) => name));
  return taken.has(wanted) ? uniqueName(stem, (name) => taken.has(name)) : wanted;
}

/** Stores a new graph, under another name if the team has one of its name. */
export async function createGraph(
  db: Database,
  actor: Actor,
  document: GraphDocument,
): Promise<{ id: string; name: string }> {
  for (;;) {
    const named = renameGraph(document, await freeGraphName(db.prisma, actor.teamId, document.name));
    try {
      return await db.prisma.graph.create({
        data: { teamId: actor.teamId, ...draftColumns(named) },
        select: { id: true, name: true },
      });
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
    }
  }
}

export async function getDraft(client: Transaction, teamId: string, id: string): Promise<Draft> {
  const graph = found(
    await client.graph.findFirst({
      where: { teamId, id: requireUuid(id, "graph") },
      include: { versions: { orderBy: { version: "desc" }, take: 1 } },
    }),
    "graph",
  );
  const { revision, latestVersion } = graph;
  return {
    id,
    revision,
    document: readStoredDocument(graph.draft),
    latestVersion,
    isPublished: graph.versions[0]?.snapshot === graph.draftHash,
    archived: graph.archivedAt !== null,
    owners: graph.owners,
    requirePass: graph.requirePass,
    lastSaves: graph.lastSaves,
    replaced: graph.replacedIn && graph.replacedBy ? { revision: graph.replacedIn, by: graph.replacedBy } : null,
  };
}

export async function draftRevision(
  db: Database,
  teamId: string,
  id: string,
): Promise<{
  revision: number;
  latestVersion: number | null;
  archived: boolean;
  owners: string[];
  requirePass: boolean;
}> {
  const { archivedAt, ...graph } = found(
    await db.prisma.graph.findFirst({
      where: { teamId, id: requireUuid(id, "graph") },
      select: { revision: true, latestVersion: true, archivedAt: true, owners: true, requirePass: true },
    }),
    "graph",
  );
  return { ...graph, archived: archivedAt !== null };
}

/** Every change to a graph begins here. */
export async function lockDraft(client: Transaction, actor: Actor, id: string): Promise<Draft> {
  const { teamId } = actor;
  await client.$executeRaw`SELECT FROM "Graph" WHERE "teamId" = ${teamId} AND id = ${requireUuid(id, "graph")} FOR NO KEY UPDATE`;
  const draft = await getDraft(client, teamId, id);
  await requireOwner(client, actor, draft.owners);
  return draft;
}

async function whyNotRenamed(
  client: Transaction,
  teamId: string,
  { id, latestVersion, document }: Draft,
  name: string,
): Promise<string | undefined> {
  if (latestVersion) return "A published graph keeps its name: other graphs, layers and programs call it by that.";
  if ((await freeGraphName(client, teamId, name, id)) !== name) return `Another graph is named "${name}".`;
  const [layer] = rulesNaming(await readPolicy(client, teamId), document.name);
  return (
    layer && `The graph keeps the name "${document.name}": ${layer} has rules for it, which would no longer apply.`
  );
}

const EDITORS_REMEMBERED = 100;

/** A save's id is its editor's, a colon and a count. */
function withSave(lastSaves: string[], saveId: string): string[] {
  const editorOf = (id: string): string | undefined => id.split(":")[0];
  return [...lastSaves.filter((id) => editorOf(id) !== editorOf(saveId)), saveId].slice(-EDITORS_REMEMBERED);
}

/** An `apply` can hold a team's drafts for a while. Their saves then wait here, and leave the connections to other teams. */
const savesOf = perDatabase(() => new Shares({ each: 2, all: Infinity }));

/** Replaces a draft with what `edit` makes of it, under a lock. An edit that changes nothing writes nothing. */
export function updateDraft(
  db: Database,
  actor: Actor,
  id: string,
  edit: (document: GraphDocument, draft: Draft) => GraphDocument,
  { replacement, saveIds = [] }: { replacement?: AuditEntry; saveIds?: string[] } = {},
): Promise<Draft> {
  const save = async (client: Transaction): Promise<Draft> => {
    const before = await lockDraft(client, actor, id);
    const edited = parseDocument(edit(before.document, before));
    if (equal(edited, before.document)) return before;
    refuseProblems(checkDocument(edited), "save");
    const message =
      edited.name === before.document.name ? undefined : await whyNotRenamed(client, actor.teamId, before, edited.name);
    if (message) throw new SlotworkError("conflict", message, [{ path: ["name"], message }]);
    await client.graph.update({
      where: { id },
      data: {
        ...draftColumns(edited),
        revision: { increment: 1 },
        lastSaves: saveIds.reduce(withSave, before.lastSaves),
        ...(replacement && { replacedIn: before.revision + 1, replacedBy: actor.email }),
      },
      select: { id: true },
    });
    if (replacement) await audit(client, actor, replacement);
    await notify(client, [`graph:${id}`]);
    return { ...before, revision: before.revision + 1, document: edited, isPublished: false };
  };
  return savesOf(db).use(actor.teamId, 1, () => db.prisma.$transaction(save));
}

/** What `graphs.edit` takes to put back all that a replacement changed. */
export interface Undo {
  revision: number;
  changes: Change[];
}

/** Puts another document in a draft's place. With `seen`, only if the draft is still at that revision. */
export async function replaceDraft(
  db: Database,
  actor: Actor,
  {
    id,
    seen,
    document,
    logged,
  }: { id: string; seen?: number; document: GraphDocument; logged: Omit<AuditEntry, "subject"> },
): Promise<Undo> {
  let replaced = document;
  const { name } = (await getDraft(db.prisma, actor.teamId, id)).document;
  const replace = (draft: GraphDocument, { revision }: Draft): GraphDocument => {
    requireRevision(seen, revision, "the draft");
    replaced = draft;
    return renameGraph(document, draft.name);
  };
  const after = await updateDraft(db, actor, id, replace, { replacement: { ...logged, subject: name } });
  return { revision: after.revision, changes: invertChanges(diffDocuments(replaced, after.document)) };
}
