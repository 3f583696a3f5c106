import { SlotworkError } from "@slotwork/core/common";
import type { ToolNote } from "@slotwork/core/declaration";
import { breakingChanges, describeChanges, withLaterNames } from "@slotwork/core/edit";
import { documentToolRefs, problemsBlocking, refuseProblems, scopeTitle } from "@slotwork/core/graph";
import { rulesOrphanedBy } from "@slotwork/core/policy";
import { contextOffers, contextsInForce, mayRead } from "@slotwork/core/team";
import type { Database, Transaction } from "@slotwork/db/client";
import { notify } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { isFitToTell } from "../access/context-access.ts";
import { audit } from "../audit/audit.ts";
import type { CaseStanding } from "../case-reports/standing.ts";
import { caseStanding, whyNoPass } from "../case-reports/standing.ts";
import { requireUuid } from "../common/found.ts";
import { requireRevision } from "../common/revision.ts";
import { changeTeamConfig, loadTeamConfig } from "../config/team-config.ts";
import { loadGraphVersion, snapshotDraft } from "../snapshots/snapshots.ts";
import { teamDocuments } from "../tools/team-tools.ts";
import { documentProblems } from "./document-problems.ts";
import type { Undo } from "./drafts.ts";
import { draftRevision, getDraft, lockDraft, replaceDraft } from "./drafts.ts";

export interface PublishPreview {
  /** The draft's revision. Give it to `publish`, and nothing is published that this preview lacks. */
  revision: number;
  /** The draft is the newest version already. */
  isPublished: boolean;
  nextVersion: number;
  changes: string[];
  /** What stops it from being published. */
  problems: string[];
  /** Steps that will fail until something outside the graph is mended. */
  warnings: string[];
  /** How the signature breaks, by tool id. */
  breaks: ToolNote[];
  /** The graphs that call a broken tool without pinning a version, and the contexts that offer one. */
  affected: { graphs: string[]; contexts: string[] };
  /** Rules of the team layer and of contexts that would no longer fit. */
  orphanedRules: string[];
  cases: CaseStanding & { isRequired: boolean };
}

export async function previewPublish(db: Database, actor: Actor, id: string): Promise<PublishPreview> {
  const { teamId } = actor;
  const { document, latestVersion, revision, isPublished, requirePass } = await getDraft(db.prisma, teamId, id);
  const config = await loadTeamConfig(db, teamId);
  const before = latestVersion ? (await loadGraphVersion(db, teamId, id, latestVersion)).document : undefined;
  const breaks = before ? breakingChanges(before, document) : [];
  const broken = [...new Set(breaks.map((note) => note.id))];
  const callers = broken.length === 0 ? [] : await teamDocuments(db, config);
  const graphs = callers
    .filter(
      (caller) =>
        caller.name !== document.name &&
        documentToolRefs(caller).some((ref) => !ref.version && broken.includes(ref.path)),
    )
    .map(scopeTitle);
  const problems = await documentProblems(db, teamId, document);
  const cases = await caseStanding(db, teamId, document, before);
  return {
    revision,
    isPublished: isPublished || equal(before, document),
    warnings: problems.flatMap(({ failsItsStep, message }) => (failsItsStep ? message : [])),
    nextVersion: (latestVersion ?? 0) + 1,
    changes: before ? describeChanges(before, document) : [],
    problems: [
      ...new Set(problemsBlocking(problems, "publish").map(({ message }) => message)),
      ...(requirePass ? [whyNoPass(cases) ?? []].flat() : []),
    ],
    cases: { ...cases, isRequired: requirePass },
    breaks,
    affected: {
      graphs: [...new Set(graphs)],
      contexts: contextsInForce(config.policy)
        .filter((context) => mayRead(context, actor) && broken.some((toolId) => contextOffers(context, toolId)))
        .map(({ name }) => name),
    },
    orphanedRules: rulesOrphanedBy(config.policy, before, document).filter(isFitToTell(config.policy, actor)),
  };
}

/** Makes a snapshot a graph's newest version. The caller holds the draft's lock. */
export async function storeVersion(
  client: Transaction,
  actor: Actor,
  { id, name, version, snapshot }: { id: string; name: string; version: number; snapshot: string },
): Promise<void> {
  await client.graphVersion.create({ data: { graphId: id, version, snapshot, publishedBy: actor.email } });
  await client.graph.update({ where: { id }, data: { latestVersion: version }, select: { id: true } });
  await audit(client, actor, { action: "graph.published", subject: name, detail: `version ${version}` });
  await notify(client, [`graph:${id}`]);
}

/** Makes the draft an immutable version. Publishing an unchanged draft gives the version that it already is. */
export async function publishGraph(
  db: Database,
  actor: Actor,
  id: string,
  seen?: number,
): Promise<{ version: number; name: string; warnings: string[] }> {
  const { teamId } = actor;
  const checked = await getDraft(db.prisma, teamId, id);
  requireRevision(seen, checked.revision, "the draft");
  refuseProblems(await documentProblems(db, teamId, checked.document), "publish");
  const preview = await previewPublish(db, actor, id);
  return changeTeamConfig(db, teamId, async (client) => {
    const { document, revision, latestVersion, isPublished, requirePass } = await lockDraft(client, actor, id);
    requireRevision(checked.revision, revision, "the draft");
    if (isPublished && latestVersion) return { version: latestVersion, name: document.name, warnings: [] };
    const version = (latestVersion ?? 0) + 1;
    const refusal = requirePass && whyNoPass(preview.cases);
    if (refusal) throw new SlotworkError("conflict", refusal);
    await storeVersion(client, actor, {
      id,
      name: document.name,
      version,
      snapshot: await snapshotDraft(client, teamId, id),
    });
    return {
      version,
      name: document.name,
      warnings: [
        ...preview.breaks.map((note) => `${note.id}: ${note.message}`),
        ...preview.orphanedRules,
        ...preview.warnings,
      ],
    };
  });
}

export async function listVersions(
  db: Database,
  actor: Actor,
  id: string,
): Promise<{ version: number; publishedBy: string; publishedAt: string }[]> {
  await draftRevision(db, actor.teamId, id);
  const versions = await db.prisma.graphVersion.findMany({
    where: { graph: { teamId: actor.teamId, id: requireUuid(id, "graph") } },
    orderBy: { version: "desc" },
  });
  return versions.map(({ version, publishedBy, publishedAt }) => ({
    version,
    publishedBy,
    publishedAt: publishedAt.toISOString(),
  }));
}

/** Makes the draft what a version was. The version itself, and every later one, stays. */
export async function restoreVersion(
  db: Database,
  actor: Actor,
  { id, version, revision }: { id: string; version: number | "draft"; revision?: number },
): Promise<Undo> {
  const { document } = await loadGraphVersion(db, actor.teamId, id, version);
  const newest = await loadGraphVersion(db, actor.teamId, id, undefined);
  return replaceDraft(db, actor, {
    id,
    seen: revision,
    document: withLaterNames(document, newest.document),
    logged: { action: "graph.restored", detail: `version ${version}` },
  });
}
