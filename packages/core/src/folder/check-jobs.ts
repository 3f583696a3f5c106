import { invalidInput, refuse } from "../common/errors.ts";
import { didYouMean } from "../common/parse-with.ts";
import type { GraphDocument } from "../graph/document.ts";
import { pinKey } from "../graph/pins.ts";
import { scopeOf } from "../graph/scopes.ts";
import { mapFiles } from "../parameter/files.ts";
import { withDates } from "../parameter/times.ts";
import type { RunRules } from "../run/check-call.ts";
import { DEFAULT_TOKEN_BUDGET } from "../run/start.ts";
import type { Policy } from "../team/contexts.ts";
import { adminLayers } from "../team/contexts.ts";
import type { InnerQuestion } from "../trigger/unanswered.ts";
import { checkTriggerStart, questionsOfStep, reachedScopes } from "../trigger/unanswered.ts";
import { requireDecidable } from "../trigger/webhook.ts";
import type { FolderTools } from "./folder-tools.ts";
import { publishedDocument } from "./folder-tools.ts";
import type { FolderJob, JobKind } from "./jobs.ts";
import { JOB_KINDS } from "./jobs.ts";
import type { TeamFolder } from "./team-folder.ts";
import { pinOfJob } from "./team-folder.ts";

function innerQuestions(folder: TeamFolder, first: string, rules: RunRules): InnerQuestion[] {
  const found: InnerQuestion[] = [];
  for (const { snapshot, scopeId, reach } of reachedScopes(first)) {
    const document = publishedDocument(folder, snapshot) as GraphDocument;
    for (const step of scopeOf(document, scopeId).nodes) {
      const { questions, targets } = questionsOfStep(document, scopeId, step, rules);
      found.push(...questions);
      reach(targets);
    }
  }
  return found;
}

/** Throws what saving a job would, except for what it takes the team's members to know. */
export function checkJob(folder: TeamFolder, policy: Policy, tools: FolderTools, kind: JobKind, job: FolderJob): void {
  const { graph, when, reportTo, timeZone } = job;
  if (!publishedDocument(folder, graph))
    refuse(`graph: The folder has no published graph "${graph}".${didYouMean(graph, folder.graphs.keys())}`);
  if (reportTo && !folder.endpoints.has(reportTo)) refuse(`reportTo: The folder has no endpoint "${reportTo}".`);
  if (when) requireDecidable(when);
  const context = job.context ?? policy.defaultContext;
  if (context === undefined && policy.requireContext) refuse("context: This team requires a context. Choose one.");
  const pin = pinOfJob(job);
  const snapshot = pin ? pinKey(pin) : graph;
  const document = publishedDocument(folder, snapshot);
  if (!document) return;
  // A server would have stored the files by now.
  const given = mapFiles(job.inputs ?? {}, ({ name, mediaType }) => ({ name, mediaType, id: "0".repeat(64) }));
  const start = {
    document,
    snapshot,
    timeZone,
    inputs: timeZone ? withDates(given, new Date(), timeZone) : given,
    caller: { id: "caller", email: "caller@example.com" },
    adminLayers: adminLayers(policy, context),
    onMissing: "ask" as const,
    tokenBudget: DEFAULT_TOKEN_BUDGET,
    unattended: true,
  };
  const inner = innerQuestions(folder, snapshot, { layers: start.adminLayers, findTeamTool: tools.find });
  const { issues } = checkTriggerStart(JOB_KINDS[kind], job, start, inner);
  if (issues.length > 0) throw invalidInput(issues);
}
