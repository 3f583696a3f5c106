import type { GraphDocument, ToolRef } from "@slotwork/core/graph";
import { documentSignatures, MAIN_SCOPE, scopeIds, scopeSignature, scopeToolId } from "@slotwork/core/graph";
import { DESCRIBE_TOOLS, parseGraphToolId } from "@slotwork/core/layer";
import type { RunRules } from "@slotwork/core/run";
import { resolveStart } from "@slotwork/core/run";
import type { Signature } from "@slotwork/core/signature";
import { BUILTIN_SIGNATURES } from "@slotwork/core/signature";
import type { TeamContext } from "@slotwork/core/team";
import { adminLayers, contextOffers } from "@slotwork/core/team";
import type { ResolvedTool } from "@slotwork/core/visibility";
import { resolveTool } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import { LRUCache } from "lru-cache";
import type { TeamConfig } from "../config/team-config.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import { takeTurn } from "../sharing/turns.ts";
import { loadSnapshot, readStoredDocument } from "../snapshots/snapshots.ts";

type TeamTool = ReturnType<RunRules["findTeamTool"]>;

async function findPublished(db: Database, config: TeamConfig, ref: ToolRef): Promise<TeamTool> {
  const id = parseGraphToolId(ref.path);
  const stored = id && config.published.get(id.graph)?.findLast(({ version }) => version === (ref.version ?? version));
  if (!stored) return undefined;
  const document = await loadSnapshot(db, config.teamId, stored.snapshot);
  const scopeId = scopeIds(document).find((candidate) => scopeToolId(document, candidate) === ref.path);
  return scopeId === undefined
    ? undefined
    : { ...scopeSignature(document, scopeId), target: { snapshot: stored.snapshot, scopeId }, version: stored.version };
}

/** Loads what these references need, so that core can look them up without waiting. */
export async function teamToolFinder(
  db: Database,
  config: TeamConfig,
  refs: readonly ToolRef[],
): Promise<RunRules["findTeamTool"]> {
  const keyOf = (ref: ToolRef): string => `${ref.version ?? ""}@${ref.path}`;
  const graphs = new Map<string, TeamTool>();
  for (const ref of refs) if (!graphs.has(keyOf(ref))) graphs.set(keyOf(ref), await findPublished(db, config, ref));
  return (ref) => config.connectionTools.get(ref.path) ?? graphs.get(keyOf(ref));
}

async function publishedDocuments(db: Database, config: TeamConfig): Promise<GraphDocument[]> {
  const latest = [...config.published.values()].flatMap((versions) => versions.slice(-1));
  return Promise.all(latest.map(({ snapshot }) => loadSnapshot(db, config.teamId, snapshot)));
}

const draftDocuments = new LRUCache<string, GraphDocument>({ maxSize: 32_000_000 });

/** The drafts of the graphs that are not archived, by id. */
export async function teamDrafts(db: Database, teamId: string): Promise<Map<string, GraphDocument>> {
  const graphs = await db.prisma.graph.findMany({
    where: { teamId, archivedAt: null },
    select: { id: true, draftHash: true },
    orderBy: { name: "asc" },
  });
  const drafts = new Map<string, GraphDocument>();
  for (const { id, draftHash } of graphs) {
    let document = draftDocuments.get(draftHash);
    if (!document) {
      const row = await db.prisma.graph.findUniqueOrThrow({
        where: { id, teamId },
        select: { draft: true, draftHash: true },
      });
      document = readStoredDocument(row.draft);
      draftDocuments.set(row.draftHash, document, { size: row.draft.length });
    }
    drafts.set(id, document);
  }
  return drafts;
}

/** The newest version of each published graph, then every draft. */
export async function teamDocuments(db: Database, config: TeamConfig): Promise<GraphDocument[]> {
  return [...(await publishedDocuments(db, config)), ...(await teamDrafts(db, config.teamId)).values()];
}

/** Every tool that a team or context layer may name. A graph's tools are those of its newest version, else its draft's. */
export async function teamTools(db: Database, config: TeamConfig): Promise<Signature[]> {
  const tools = new Map<string, Signature>();
  for (const tool of (await teamDocuments(db, config)).flatMap(documentSignatures))
    if (!tools.has(tool.id)) tools.set(tool.id, tool);
  return [...tools.values(), ...config.connectionTools.values(), ...BUILTIN_SIGNATURES];
}

/** The tools that any graph of the team may mention. */
export async function sharedTools(db: Database, config: TeamConfig): Promise<Signature[]> {
  const graphs = (await publishedDocuments(db, config)).map((document) => scopeSignature(document, MAIN_SCOPE));
  return [
    ...graphs,
    ...config.connectionTools.values(),
    ...BUILTIN_SIGNATURES.filter(({ id }) => id !== DESCRIBE_TOOLS),
  ];
}

/** The published graph or subgraph that a call of a tool starts. */
export interface GraphToStart {
  graphId: string;
  version?: number;
  subgraph: string;
}

/** What a context's MCP endpoint offers. It has no drafts, which could not be called. */
export async function servedTools(
  db: Database,
  config: TeamConfig,
  context: TeamContext,
): Promise<{ tool: ResolvedTool; start?: GraphToStart }[]> {
  const layers = adminLayers(config.policy, context.name);
  const graphs = (await publishedDocuments(db, config)).flatMap((document) => {
    const { graphId = "", version } = config.published.get(document.name)?.at(-1) ?? {};
    return scopeIds(document)
      .filter((scopeId) => contextOffers(context, scopeToolId(document, scopeId)))
      .map((subgraph) => ({
        tool: resolveStart({ document, subgraph, adminLayers: layers }),
        start: { graphId, version, subgraph },
      }));
  });
  const others = [...config.connectionTools.values(), ...BUILTIN_SIGNATURES].filter(
    ({ id }) => id === DESCRIBE_TOOLS || contextOffers(context, id),
  );
  const resolved: { tool: ResolvedTool }[] = [];
  for (const signature of others) {
    await takeTurn(config.teamId);
    resolved.push({ tool: await withSandboxedChecks(config.teamId, () => resolveTool(signature, layers)) });
  }
  return [...graphs, ...resolved];
}

/** No published version has this number. */
const AFTER_ANY_VERSION = 2 ** 31;

/** As if these snapshots, by their graphs' names, had been published. */
export function withGraphs(config: TeamConfig, snapshots: Record<string, string> | undefined): TeamConfig {
  if (!snapshots) return config;
  const published = new Map(config.published);
  for (const [name, snapshot] of Object.entries(snapshots))
    published.set(name, [...(published.get(name) ?? []), { graphId: "", version: AFTER_ANY_VERSION, snapshot }]);
  return { ...config, published };
}
