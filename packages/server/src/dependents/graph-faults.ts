import type { GraphDocument } from "@slotwork/core/graph";
import {
  checkReferences,
  documentToolRefs,
  findTool,
  scopeIds,
  scopeOf,
  scopeTitle,
  stepTitle,
  toolRefsOf,
} from "@slotwork/core/graph";
import type { Database } from "@slotwork/db/client";
import type { TeamConfig } from "../config/team-config.ts";
import { takeTurn } from "../sharing/turns.ts";
import { loadSnapshot } from "../snapshots/snapshots.ts";
import { teamToolFinder } from "../tools/team-tools.ts";
import type { Fault } from "./fault.ts";
import type { TeamState } from "./team-state.ts";

/** Why steps of a document would fail in this team. */
export async function whyStepsFail(db: Database, config: TeamConfig, document: GraphDocument): Promise<string[]> {
  await takeTurn(config.teamId);
  const findTeamTool = await teamToolFinder(db, config, documentToolRefs(document));
  const missing = scopeIds(document)
    .flatMap((scopeId) => scopeOf(document, scopeId).nodes)
    .flatMap((step) =>
      toolRefsOf(step)
        .filter((ref) => !findTool(document, ref, findTeamTool))
        .map((ref) => `"${stepTitle(step)}" uses "${ref.title || ref.path}", which the team does not have.`),
    );
  return [...missing, ...checkReferences(document, findTeamTool, config.providers).map(({ message }) => message)];
}

/** Each graph's newest version, and its draft. */
export async function graphsInUse(
  db: Database,
  { config, drafts }: TeamState,
): Promise<{ id: string; draft: GraphDocument; published?: GraphDocument }[]> {
  const graphs = [];
  for (const [id, draft] of drafts) {
    const newest = config.published.get(draft.name)?.at(-1);
    graphs.push({ id, draft, published: newest && (await loadSnapshot(db, config.teamId, newest.snapshot)) });
  }
  return graphs;
}

export async function graphFaults(db: Database, state: TeamState): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const { id, draft, published } of await graphsInUse(db, state)) {
    const live = published ? await whyStepsFail(db, state.config, published) : [];
    const inDraft = (await whyStepsFail(db, state.config, draft)).filter((message) => !live.includes(message));
    const strayCases = (draft.cases ?? [])
      .filter(({ context }) => context && !state.config.policy.contexts.some(({ name }) => name === context))
      .map(({ name, context }) => `Its case "${name}" runs in the context "${context}", which the team does not have.`);
    for (const message of new Set([
      ...live,
      ...strayCases,
      ...inDraft.map((reason) => (published ? `In its draft, ${reason}` : reason)),
    ]))
      faults.push({ kind: "graph", id, title: scopeTitle(draft), message });
  }
  return faults;
}
