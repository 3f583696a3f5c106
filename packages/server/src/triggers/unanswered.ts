import type { GraphDocument } from "@slotwork/core/graph";
import {
  authorLayers,
  documentToolRefs,
  MAIN_SCOPE,
  namesItsTool,
  scopeOf,
  stepTitle,
  toolRefsOf,
} from "@slotwork/core/graph";
import type { Field } from "@slotwork/core/parameter";
import type { RunStart } from "@slotwork/core/run";
import { resolveAtSite } from "@slotwork/core/run";
import { currentName } from "@slotwork/core/signature";
import { narrowedField, whyUnavailable } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import { loadTeamConfig } from "../config/team-config.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import { takeTurn } from "../sharing/turns.ts";
import { loadSnapshot } from "../snapshots/snapshots.ts";
import { teamToolFinder } from "../tools/team-tools.ts";

export interface InnerQuestion {
  field: Field;
  /** The titles of the tool that asks, and of the step that calls it. */
  tool: string;
  step: string;
}

/** What a run may ask a person for on behalf of the graphs and tools that it calls, at any depth. No input can answer these. */
export async function innerQuestions(db: Database, teamId: string, start: RunStart): Promise<InnerQuestion[]> {
  const config = await loadTeamConfig(db, teamId);
  const questions: InnerQuestion[] = [];
  const reached = new Map<string, { snapshot: string; scopeId: string; document: GraphDocument }>([
    [`${start.snapshot} `, { ...start, scopeId: MAIN_SCOPE }],
  ]);
  for (const { snapshot, scopeId, document } of reached.values()) {
    const rules = {
      layers: start.adminLayers,
      findTeamTool: await teamToolFinder(db, config, documentToolRefs(document)),
    };
    for (const step of scopeOf(document, scopeId).nodes) {
      const site = { document, layers: authorLayers(document, scopeId, step) };
      for (const ref of toolRefsOf(step)) {
        await takeTurn(teamId);
        const { tool, target } = (await withSandboxedChecks(teamId, () => resolveAtSite(site, ref, rules))) ?? {};
        if (!tool || whyUnavailable(tool)) continue;
        // A model that leaves an argument out is told so. Only a step's omission goes to a person.
        const passed = namesItsTool(step) && target ? Object.keys(step.configuration.arguments ?? {}) : undefined;
        const given = passed?.map((name) => currentName(tool.signature, name));
        for (const parameter of tool.parameters) {
          const { name, required, enabled, source } = parameter;
          if (source ? source.bind === "ask" : required && enabled && given && !given.includes(name))
            questions.push({
              field: narrowedField(tool.signature, parameter),
              tool: tool.signature.title,
              step: stepTitle(step),
            });
        }
        if (!target) continue;
        const next = { snapshot: target.snapshot ?? snapshot, scopeId: target.scopeId };
        const key = `${next.snapshot} ${next.scopeId}`;
        if (!reached.has(key)) reached.set(key, { ...next, document: await loadSnapshot(db, teamId, next.snapshot) });
      }
    }
  }
  return questions;
}
