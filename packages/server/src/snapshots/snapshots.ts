import { SlotworkError } from "@slotwork/core/common";
import type { GraphDocument } from "@slotwork/core/graph";
import { parseDocument, withCasesAside } from "@slotwork/core/graph";
import type { Database, Transaction } from "@slotwork/db/client";
import { gatheredLookup, query } from "@slotwork/db/client";
import { LRUCache } from "lru-cache";
import { found, requireUuid } from "../common/found.ts";
import { sha256 } from "../common/tokens.ts";

/** Snapshots never change, so a cached one is never stale. Sizes are in characters of JSON. */
const documents = new LRUCache<string, GraphDocument, { db: Database; teamId: string; id: string }>({
  maxSize: 64_000_000,
  ignoreFetchAbort: true,
  fetchMethod: async (_key, _stale, { context: { db, teamId, id }, options }) => {
    const [row] = await query<{ document: string }>(
      db,
      "read_snapshot",
      `SELECT document FROM "Snapshot" WHERE "teamId" = $1 AND id = $2`,
      [teamId, id],
    );
    const json = found(row, "version").document;
    options.size = json.length;
    return readStoredDocument(json);
  },
});

export function readStoredDocument(json: string): GraphDocument {
  const stored = JSON.parse(json);
  return parseDocument(stored.formatVersion === 1 ? withCasesAside(stored) : stored);
}

export async function loadSnapshot(db: Database, teamId: string, id: string): Promise<GraphDocument> {
  return documents.forceFetch(`${teamId}/${id}`, { context: { db, teamId, id } });
}

/** Stores a document that is no draft, and gives the snapshot's id. */
export async function storeSnapshot(client: Transaction, teamId: string, document: GraphDocument): Promise<string> {
  const json = JSON.stringify(document);
  const id = sha256(json);
  await client.snapshot.upsert({
    where: { teamId_id: { teamId, id } },
    create: { teamId, id, document: json },
    update: { usedAt: new Date() },
    select: { id: true },
  });
  return id;
}

/** Stores the draft as it is now, unless that very document is stored already, and gives the snapshot's id. */
export async function snapshotDraft(client: Transaction, teamId: string, graphId: string): Promise<string> {
  const [row] = await client.$queryRaw<{ id: string }[]>`
    WITH draft AS (SELECT "teamId", "draftHash", draft FROM "Graph" WHERE "teamId" = ${teamId} AND id = ${graphId}),
    stored AS (INSERT INTO "Snapshot" ("teamId", id, document) SELECT * FROM draft
      ON CONFLICT ("teamId", id) DO UPDATE SET "usedAt" = now())
    SELECT "draftHash" AS id FROM draft`;
  return found(row, "graph").id;
}

export interface GraphAtVersion {
  document: GraphDocument;
  snapshot: string;
  /** Null for the draft. */
  version: number | null;
  archived: boolean;
  teamRevision: number;
}

const findGraphVersion = gatheredLookup<{
  draftHash: string;
  version: number | null;
  snapshot: string | null;
  archived: boolean;
  teamRevision: number;
  isStored: boolean;
}>(
  "graph_version",
  { team: "text", graph: "text", version: "bigint" },
  `SELECT g."draftHash", v.version, v.snapshot, g."archivedAt" IS NOT NULL AS archived, t.revision AS "teamRevision",
     EXISTS (SELECT FROM "Snapshot" s WHERE s."teamId" = t.id AND s.id = g."draftHash" AND s."usedAt" > now() - interval '1 hour') AS "isStored"
   FROM "Graph" g JOIN "Team" t ON t.id = g."teamId"
   LEFT JOIN "GraphVersion" v ON v."graphId" = g.id AND v.version = coalesce(asked.version, g."latestVersion")
   WHERE g.id = asked.graph AND (g."teamId" = asked.team) IS TRUE`,
);

/** With no version given: the newest published one, or the draft if there is none. */
export async function loadGraphVersion(
  db: Database,
  teamId: string,
  graphId: string,
  wanted: number | "draft" | undefined,
): Promise<GraphAtVersion> {
  const row = await findGraphVersion(db, [teamId, requireUuid(graphId, "graph"), wanted === "draft" ? 0 : wanted]);
  const { draftHash, version, snapshot: published, archived, teamRevision, isStored } = found(row, "graph");
  if (typeof wanted === "number" && !published)
    throw new SlotworkError("not_found", `This graph has no version ${wanted}.`);
  const snapshot = published ?? (isStored ? draftHash : await snapshotDraft(db.prisma, teamId, graphId));
  return { document: await loadSnapshot(db, teamId, snapshot), snapshot, version, archived, teamRevision };
}
