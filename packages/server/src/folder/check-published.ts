import { SlotworkError } from "@slotwork/core/common";
import { placeOf } from "@slotwork/core/folder";
import type { GraphDocument } from "@slotwork/core/graph";
import { documentSignatures, pinsOf, refuseProblems, unknownToolProblem } from "@slotwork/core/graph";
import { rulesOrphanedBy } from "@slotwork/core/policy";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { isFitToTell } from "../access/context-access.ts";
import { caseStanding, whyNoPass } from "../case-reports/standing.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { whyStepsFail } from "../dependents/graph-faults.ts";
import { documentProblems } from "../graphs/document-problems.ts";
import { digestOfDocument } from "../snapshots/digests.ts";
import { teamTools } from "../tools/team-tools.ts";
import type { Plan } from "./plan-changes.ts";

interface Publication {
  document: GraphDocument;
  /** False for an older version that was brought for a pin. */
  isLive: boolean;
  force: boolean | undefined;
  /** The graphs of which such a version was brought. */
  brought: ReadonlySet<string>;
}

/** Nobody is there to confirm that rules will no longer fit, so that takes `force`. */
async function refuseOrphanedRules(
  db: Database,
  actor: Actor,
  before: GraphDocument,
  after: GraphDocument,
): Promise<void> {
  const { policy } = await loadTeamConfig(db, actor.teamId);
  const isFit = isFitToTell(policy, actor);
  const lines = rulesOrphanedBy(policy, before, after).map((line) =>
    isFit(line) ? line : "A rule of a context that you may not read would no longer fit.",
  );
  if (lines.length > 0)
    throw new SlotworkError("conflict", `${lines.join("\n")}\nMend the rules, or publish it anyway with --force.`);
}

/** A graph's first version only warns, since its cases may need the connections and contexts that come with it. */
async function requirePass(
  db: Database,
  teamId: string,
  { document, brought }: Publication,
  live: GraphDocument | undefined,
): Promise<string[]> {
  if (live && (await digestOfDocument(db, teamId, live)) === (await digestOfDocument(db, teamId, document))) return [];
  const refusal = whyNoPass(await caseStanding(db, teamId, document));
  if (!refusal) return [];
  if (!live)
    return ["It is new here, so it was published without the pass that it requires. Run slotwork test on it now."];
  const advice = pinsOf(document).some(({ graph }) => brought.has(graph))
    ? "They need a pinned version that only this apply would bring, so an owner must apply it once without requirePass."
    : "Run slotwork test on this file first.";
  throw new SlotworkError("conflict", `${refusal} ${advice}`);
}

/** Throws what publishing by hand would, once all of a folder is in place. Gives its warnings. */
export async function checkPublished(
  db: Database,
  actor: Actor,
  { team, wanted }: Plan,
  publication: Publication,
): Promise<string[]> {
  const { teamId } = actor;
  const { document, isLive, force } = publication;
  const problems = await documentProblems(db, teamId, document);
  refuseProblems(problems, "publish");
  const before = team.folder.graphs.get(document.name) ?? team.archived.get(document.name);
  if (before && isLive && !force) await refuseOrphanedRules(db, actor, before.document, document);
  const isGated = wanted.folder.graphs.get(document.name)?.requirePass;
  const unpassed = isGated
    ? await requirePass(db, teamId, publication, before?.draft ? undefined : before?.document)
    : [];
  const cases = isLive ? (document.cases ?? []) : [];
  const tools =
    cases.length > 0
      ? [...documentSignatures(document), ...(await teamTools(db, await loadTeamConfig(db, teamId)))]
      : [];
  const failing = cases.flatMap((saved) => {
    const problem = unknownToolProblem(document, saved, tools);
    return problem ? `The case "${saved.name}" will fail. ${problem}` : [];
  });
  return [...unpassed, ...failing, ...problems.flatMap(({ caseName, message }) => (caseName ? message : []))];
}

/** By file, why the live graphs that a plan leaves as they are would fail now. */
export async function failuresOfUnchanged(db: Database, teamId: string, { team, changes }: Plan): Promise<string[]> {
  const config = await loadTeamConfig(db, teamId);
  const changed = new Set(changes.flatMap(({ kind, name }) => (kind === "graphs" ? name : [])));
  const lines: string[] = [];
  for (const [name, { document, draft }] of team.folder.graphs) {
    const reasons = draft || changed.has(name) ? [] : await whyStepsFail(db, config, document);
    lines.push(...reasons.map((reason) => `${placeOf({ kind: "graphs", name })}: ${reason}`));
  }
  return lines;
}
