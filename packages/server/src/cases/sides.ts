import { refuse, SlotworkError } from "@slotwork/core/common";
import type { GraphDocument } from "@slotwork/core/graph";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { contextOf } from "../access/context-access.ts";
import type { CaseSide } from "../case-reports/read-report.ts";
import { requireRevision } from "../common/revision.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { draftRevision } from "../graphs/drafts.ts";
import { readImport } from "../graphs/import-graph.ts";
import { refuseUnrunnable } from "../runs/start-run.ts";
import { digestOfDocument, liveDigest } from "../snapshots/digests.ts";
import type { GraphAtVersion } from "../snapshots/snapshots.ts";
import { loadGraphVersion, storeSnapshot } from "../snapshots/snapshots.ts";

export interface CaseTarget {
  /** The graph whose draft has the cases, or else a `document`, which is run without being kept as a graph. */
  graphId?: string;
  revision?: number;
  document?: unknown;
  /** More documents, which take the place of the live versions of graphs that it calls. */
  alongside?: unknown[];
  /** With no `version`, a side is that draft or document. */
  sides: { version?: number | "live" | "draft"; model?: string; context?: string }[];
}

export interface LoadedSide {
  side: CaseSide;
  graph: GraphAtVersion;
  /** The snapshots of `side.called`. */
  snapshots?: Record<string, string>;
}

async function loadOwn(
  db: Database,
  actor: Actor,
  { graphId, revision, document: file }: CaseTarget,
): Promise<GraphAtVersion & { warnings: string[] }> {
  const { teamId } = actor;
  if ((graphId === undefined) === (file === undefined)) refuse("Give either a `graphId` or a `document`.");
  if (graphId !== undefined) {
    const draft = await loadGraphVersion(db, teamId, graphId, "draft");
    requireRevision(revision, (await draftRevision(db, teamId, graphId)).revision, "the draft");
    if (draft.archived) throw new SlotworkError("conflict", "This graph is archived. Restore it to run its cases.");
    return { ...draft, warnings: [] };
  }
  const { document, warnings: all, problems, store } = await readImport(db, actor, file);
  // A tool that is missing may be in another of the files. If it is not, the case fails and names it.
  const warnings = all.filter((warning) => !problems.includes(warning));
  await store();
  const { revision: teamRevision } = await loadTeamConfig(db, teamId);
  const snapshot = await storeSnapshot(db.prisma, teamId, document);
  return { document, snapshot, version: null, archived: false, teamRevision, warnings };
}

/** Those of the files that differ from their live versions. */
async function loadAlongside(
  db: Database,
  actor: Actor,
  files: readonly unknown[],
): Promise<{ name: string; snapshot: string; digest: string }[]> {
  const loaded = [];
  for (const file of files) {
    const { document, snapshot } = await loadOwn(db, actor, { document: file, sides: [] });
    const digest = await digestOfDocument(db, actor.teamId, document);
    if (digest !== (await liveDigest(db, actor.teamId, document.name)))
      loaded.push({ name: document.name, snapshot, digest });
  }
  return loaded;
}

/** The document that has the cases, and what they are to be run on. What would fail every case is refused. */
export async function loadSides(
  db: Database,
  actor: Actor,
  target: CaseTarget,
): Promise<{
  graphId: string | null;
  document: GraphDocument;
  digest: string;
  sides: LoadedSide[];
  warnings: string[];
}> {
  const { teamId } = actor;
  const { warnings, ...own } = await loadOwn(db, actor, target);
  const { document } = own;
  const config = await loadTeamConfig(db, teamId);
  const alongside = await loadAlongside(db, actor, target.alongside ?? []);
  const [called, snapshots] = (["digest", "snapshot"] as const).map((key) =>
    alongside.length > 0 ? Object.fromEntries(alongside.map((file) => [file.name, file[key]])) : undefined,
  );
  const sides: LoadedSide[] = [];
  for (const { version = "draft", model, context } of target.sides) {
    const live = config.published.get(document.name)?.at(-1);
    const graph =
      version === "draft"
        ? own
        : live
          ? await loadGraphVersion(db, teamId, live.graphId, version === "live" ? live.version : version)
          : refuse(`"${document.name}" has no published version to compare with.`);
    await refuseUnrunnable(db, config, graph.document);
    if (context) contextOf(config.policy, actor, context);
    const digest = await digestOfDocument(db, teamId, graph.document);
    const side = { version: graph.version, digest, model: model || undefined, context: context || undefined };
    sides.push(graph === own ? { graph, snapshots, side: { ...side, called } } : { graph, side });
  }
  return {
    graphId: target.graphId ?? null,
    document,
    digest: await digestOfDocument(db, teamId, document),
    sides,
    warnings,
  };
}
