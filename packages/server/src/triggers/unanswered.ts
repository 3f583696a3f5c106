import { documentToolRefs, scopeOf } from "@slotwork/core/graph";
import type { RunStart } from "@slotwork/core/run";
import type { InnerQuestion } from "@slotwork/core/trigger";
import { questionsOfStep, reachedScopes } from "@slotwork/core/trigger";
import type { Database } from "@slotwork/db/client";
import { loadTeamConfig } from "../config/team-config.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import { takeTurn } from "../sharing/turns.ts";
import { loadSnapshot } from "../snapshots/snapshots.ts";
import { teamToolFinder } from "../tools/team-tools.ts";

/** What a run may ask a person for on behalf of the graphs and tools that it calls, at any depth. */
export async function innerQuestions(db: Database, teamId: string, start: RunStart): Promise<InnerQuestion[]> {
  const config = await loadTeamConfig(db, teamId);
  const found: InnerQuestion[] = [];
  for (const { snapshot, scopeId, reach } of reachedScopes(start.snapshot)) {
    const document = snapshot === start.snapshot ? start.document : await loadSnapshot(db, teamId, snapshot);
    const rules = {
      layers: start.adminLayers,
      findTeamTool: await teamToolFinder(db, config, documentToolRefs(document)),
    };
    for (const step of scopeOf(document, scopeId).nodes) {
      await takeTurn(teamId);
      const { questions, targets } = await withSandboxedChecks(teamId, () =>
        questionsOfStep(document, scopeId, step, rules),
      );
      found.push(...questions);
      reach(targets);
    }
  }
  return found;
}
