import { nestsTooDeep, SlotworkError, TOO_DEEP, withoutUndefined } from "@slotwork/core/common";
import type { GraphDocument, Problem } from "@slotwork/core/graph";
import {
  blankDocument,
  MAIN_SCOPE,
  problemsBlocking,
  refuseProblems,
  scopeOf,
  scopeTitle,
  scopeToolId,
} from "@slotwork/core/graph";
import type { CallFacts, CallIntent, FollowUp, RunOptions, RunSource, RunStart } from "@slotwork/core/run";
import { admitRun, refuseBadRunLayer, setupOfCall, stepsBefore, trialOutputs } from "@slotwork/core/run";
import { adminLayers, callLimitsOn, contextOffers, requireRight } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { callerOf } from "../access/actor.ts";
import { contextOf } from "../access/context-access.ts";
import { authorizeRun } from "../access/run-access.ts";
import { requireRevision } from "../common/revision.ts";
import type { TeamConfig } from "../config/team-config.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { prepareFiles } from "../files/files.ts";
import { documentProblems } from "../graphs/document-problems.ts";
import { draftRevision } from "../graphs/drafts.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import type { GraphAtVersion } from "../snapshots/snapshots.ts";
import { loadGraphVersion, storeSnapshot } from "../snapshots/snapshots.ts";
import { teamTools } from "../tools/team-tools.ts";
import { refuseBadFollowUp } from "./assignees.ts";
import type { RunFacts } from "./insert-run.ts";
import { insertRun } from "./insert-run.ts";
import { readOutputs } from "./read-trace.ts";

export interface StartRunInput
  extends RunOptions,
    FollowUp,
    Pick<RunStart, "unattended" | "hideRules" | "modelNames" | "timeZone"> {
  graphId: string;
  version?: number | "draft";
  idempotencyKey?: string;
  logEntry?: string;
  /** By default a page, or with a key a script. */
  source?: RunSource;
  /** A batch runs the one document that it was started with, so that may be a draft. */
  mayBeDraft?: boolean;
  /** The draft's revision and the team's default context, as the caller saw them. */
  revision?: number;
  defaultContext?: string | null;
  /** Runs one step alone, on the outputs that an earlier run gave for the steps before it, or on the given ones. */
  trial?: { stepId: string; afterRunId?: string; outputs?: NonNullable<RunStart["trial"]>["outputs"] };
}

/** By the configuration's own object, since the number of a revision that was rolled back is used again. */
const documentVerdicts = new WeakMap<TeamConfig, WeakMap<GraphDocument, Problem[]>>();

export async function refuseUnrunnable(db: Database, config: TeamConfig, document: GraphDocument): Promise<void> {
  const verdicts = documentVerdicts.get(config) ?? new WeakMap<GraphDocument, Problem[]>();
  const problems =
    verdicts.get(document) ?? problemsBlocking(await documentProblems(db, config.teamId, document), "run");
  documentVerdicts.set(config, verdicts.set(document, problems));
  refuseProblems(problems, "run");
}

async function prepareTrial(
  db: Database,
  actor: Actor,
  document: GraphDocument,
  scopeId: string,
  { stepId, afterRunId, outputs = {} }: NonNullable<StartRunInput["trial"]>,
): Promise<RunStart["trial"]> {
  const before = stepsBefore(document, scopeId, stepId);
  const run = afterRunId ? await authorizeRun(db, actor, afterRunId, "read") : undefined;
  const earlier =
    run &&
    (await readOutputs(
      db,
      run,
      before.map(({ id }) => id),
    ));
  return { stepId, outputs: trialOutputs(document, scopeId, before, earlier ?? new Map(Object.entries(outputs))) };
}

/** Checks all that does not depend on a run's inputs, so that a batch does it once. `graph` takes the place of the one that `input` names. */
export async function prepareStart(
  db: Database,
  actor: Actor,
  input: StartRunInput,
  graph?: GraphAtVersion,
): Promise<{ start: RunStart; facts: RunFacts; store: () => Promise<void> }> {
  const { teamId } = actor;
  const { document, snapshot, version, archived, teamRevision } =
    graph ?? (await loadGraphVersion(db, teamId, input.graphId, input.version));
  if (archived) throw new SlotworkError("conflict", "This graph is archived. Restore it to run it.");
  if (version === null && input.unattended && !input.mayBeDraft)
    throw new SlotworkError("invalid", "Publish this graph first: only a published version runs unattended.");
  if (version === null) requireRight(actor.role, "edit", "run a draft");
  if (input.layer) requireRight(actor.role, "edit", "send a run layer");
  if (input.trial || (input.subgraph && !input.modelNames)) requireRight(actor.role, "edit", "run part of a graph");

  const config = await loadTeamConfig(db, teamId, teamRevision);
  if (input.revision !== undefined && version === null)
    requireRevision(input.revision, (await draftRevision(db, teamId, input.graphId)).revision, "the draft");
  if (input.defaultContext !== undefined && !input.context)
    requireRevision(input.defaultContext ?? "", config.policy.defaultContext ?? "", "the default context");
  const scopeId = input.subgraph ?? MAIN_SCOPE;
  const toolId = scopeToolId(document, scopeId);
  const context = contextOf(config.policy, actor, input.context);
  if (actor.context && context && !contextOffers(context, toolId))
    throw new SlotworkError("forbidden", `${toolId} is not among the tools of this key's context, "${actor.context}".`);
  await refuseUnrunnable(db, config, document);
  if (nestsTooDeep(input.inputs)) throw new SlotworkError("invalid", TOO_DEEP);
  const {
    value: { inputs, layer },
    store,
  } = await prepareFiles(db, actor, { inputs: input.inputs, layer: input.layer }, context?.name);
  if (layer) {
    const tools = await teamTools(db, config);
    await withSandboxedChecks(teamId, () => refuseBadRunLayer(document, layer, tools));
  }
  const asked = withoutUndefined({
    assignee: input.assignee,
    assignees: input.assignees,
    deadlineMinutes: input.deadlineMinutes,
    reportTo: input.reportTo,
  });
  await refuseBadFollowUp(db, teamId, asked, context);
  const trial = input.trial && (await prepareTrial(db, actor, document, scopeId, input.trial));
  const start: RunStart = {
    ...input,
    inputs,
    layer,
    trial,
    document,
    snapshot,
    context: context?.name,
    // A start is a call too. It is counted when the run begins, so one that is sent twice counts once.
    recheckStart: callLimitsOn(config.policy, context?.name, toolId).length > 0 || undefined,
    caller: callerOf(actor),
    hideRules: input.hideRules || Boolean(actor.context),
    adminLayers: adminLayers(config.policy, context?.name),
    followUp:
      input.unattended || Object.keys(asked).length > 0
        ? { ...asked, assignee: asked.assignee ?? actor.email }
        : undefined,
  };
  return {
    start,
    store,
    facts: {
      graphId: input.graphId,
      title: storable(scopeTitle(scopeOf(document, scopeId))),
      version,
      source: input.source ?? (actor.apiKeyId ? "api" : "page"),
    },
  };
}

export async function startRun(db: Database, actor: Actor, input: StartRunInput): Promise<{ id: string }> {
  const { start, facts, store } = await prepareStart(db, actor, input);
  const setup = { ...admitRun(start), logEntry: input.logEntry };
  await store();
  const { idempotencyKey: key, context, unattended } = input;
  // A trigger's context can be edited between two deliveries of one event, which is still to start one run.
  return insertRun(
    db,
    actor,
    facts,
    setup,
    key === undefined ? undefined : { key, context: unattended ? undefined : context },
  );
}

/** Makes a run of one tool call, so that the call can wait for a person. */
export async function startCallRun(
  db: Database,
  actor: Actor,
  context: string,
  tool: CallFacts,
  call: CallIntent,
  logEntry: string,
): Promise<{ id: string }> {
  const snapshot = await storeSnapshot(db.prisma, actor.teamId, blankDocument("Tool call"));
  const setup = {
    ...setupOfCall(snapshot, tool, call, callerOf(actor), context),
    followUp: { assignee: actor.email },
    logEntry,
  };
  return insertRun(db, actor, { graphId: null, title: storable(tool.title), version: null, source: "mcp" }, setup);
}
