import { isSlotworkError } from "@slotwork/core/common";
import { DEFAULT_TOKEN_BUDGET, whyStarterCannotRun } from "@slotwork/core/run";
import { adminLayers, hasRight } from "@slotwork/core/team";
import type { TriggerKind } from "@slotwork/core/trigger";
import { checkTriggerStart } from "@slotwork/core/trigger";
import type { Database } from "@slotwork/db/client";
import type { OwnedTrigger } from "../access/run-access.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import { loadSnapshot } from "../snapshots/snapshots.ts";
import { KEY_IS_LOST, startInputOf } from "../triggers/starter.ts";
import type { Fault } from "./fault.ts";
import { whyStepsFail } from "./graph-faults.ts";
import type { TeamState } from "./team-state.ts";

function ownerProblem({ config: { policy }, members, keys }: TeamState, job: OwnedTrigger): string | undefined {
  const key = keys.find(({ id }) => id === job.apiKeyId);
  if (job.apiKeyId && (!key || (key.expiresAt && key.expiresAt <= new Date()))) return KEY_IS_LOST;
  const owner = members.find(({ userId }) => userId === job.userId);
  return owner && whyStarterCannotRun({ actor: owner, run: job, policy, starter: owner });
}

function followUpProblems(
  { members, endpoints }: TeamState,
  { settings: { assignee, assignees = {}, reportTo } }: OwnedTrigger,
): string[] {
  const mayAnswer = (email: string): boolean =>
    members.some((member) => member.email === email && hasRight(member.role, "run"));
  return [
    ...[assignee ?? [], Object.values(assignees)]
      .flat()
      .filter((email) => !mayAnswer(email))
      .map((email) => `It asks ${email}, who may no longer answer.`),
    ...(reportTo && !endpoints.includes(reportTo) ? [`It reports to "${reportTo}", which does not exist.`] : []),
  ];
}

async function startProblems(db: Database, { config, drafts }: TeamState, job: OwnedTrigger): Promise<string[]> {
  const { graphId, version } = job.settings;
  const snapshot = config.published
    .get(drafts.get(graphId)?.name ?? "")
    ?.findLast((stored) => stored.version === (version ?? stored.version))?.snapshot;
  if (!snapshot) return ["Its graph is archived."];
  const document = await loadSnapshot(db, config.teamId, snapshot);
  const problems = (await whyStepsFail(db, config, document)).map((reason) => `In its graph, ${reason}`);
  if (job.context && !config.policy.contexts.some(({ name }) => name === job.context)) return problems;
  const start = {
    document,
    snapshot,
    inputs: startInputOf(job.settings).inputs,
    caller: { id: job.userId, email: job.startedBy },
    adminLayers: adminLayers(config.policy, job.context),
  };
  try {
    const { issues } = await withSandboxedChecks(config.teamId, () =>
      checkTriggerStart(
        job.kind as TriggerKind,
        job.settings,
        { ...start, onMissing: "ask", tokenBudget: DEFAULT_TOKEN_BUDGET, unattended: true },
        [],
      ),
    );
    return [
      ...issues.map(({ path, message }) => (path[0] === "map" ? `Its runs are refused. ${message}` : message)),
      ...problems,
    ];
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
    return [`Its runs are refused. ${error.message}`, ...problems];
  }
}

export async function jobFaults(db: Database, state: TeamState): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const job of state.jobs) {
    const messages = [
      ownerProblem(state, job) ?? [],
      followUpProblems(state, job),
      await startProblems(db, state, job),
    ].flat();
    for (const message of new Set(messages))
      faults.push({ kind: job.kind as TriggerKind, id: job.id, title: job.settings.name, message });
  }
  return faults;
}
