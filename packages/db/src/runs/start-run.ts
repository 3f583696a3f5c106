import { randomUUID } from "node:crypto";
import { invalidInput, nestsTooDeep, SlotworkError, TOO_DEEP } from "@slotwork/core/common";
import { findStep } from "@slotwork/core/edit";
import type { GraphDocument, Problem } from "@slotwork/core/graph";
import {
  authorLayers,
  dependenciesOf,
  MAIN_SCOPE,
  problemsBlocking,
  refuseProblems,
  scopeOf,
  scopeToolId,
  stepTitle,
} from "@slotwork/core/graph";
import type { RunOptions } from "@slotwork/core/run";
import { admitRun } from "@slotwork/core/run";
import { documentSignatures, isWildcard, matchesTool } from "@slotwork/core/signature";
import { requireRight } from "@slotwork/core/team";
import type { Part } from "@slotwork/core/template";
import { textPart } from "@slotwork/core/template";
import type { Layer } from "@slotwork/core/visibility";
import { adminLayers, checkLayer, contextOffers, rulesFor, runLayers } from "@slotwork/core/visibility";
import type { Actor } from "../accounts/actor.ts";
import type { Database } from "../client/database.ts";
import { query, sha256 } from "../client/database.ts";
import type { TeamConfig } from "../config/team-config.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { teamTools } from "../config/team-tools.ts";
import { prepareFiles } from "../files/files.ts";
import { documentProblems } from "../graphs/drafts.ts";
import { loadGraphVersion } from "../graphs/snapshots.ts";
import { enqueueSql } from "./queue.ts";
import { readEvents } from "./read-runs.ts";

export interface StartRunInput extends RunOptions {
  graphId: string;
  version?: number | "draft";
  idempotencyKey?: string;
  /** Runs one step alone, on the outputs that an earlier run gave for the steps before it. */
  trial?: { stepId: string; afterRunId?: string };
}

const documentVerdicts = new WeakMap<GraphDocument, { revision: number; problems: Problem[] }>();

async function refuseUnrunnable(db: Database, config: TeamConfig, document: GraphDocument): Promise<void> {
  let verdict = documentVerdicts.get(document);
  if (verdict?.revision !== config.revision) {
    verdict = {
      revision: config.revision,
      problems: problemsBlocking(await documentProblems(db, config.teamId, document), "run"),
    };
    documentVerdicts.set(document, verdict);
  }
  refuseProblems(verdict.problems, "run");
}

function contextFor(actor: Actor, input: StartRunInput, config: TeamConfig, toolId: string): string | undefined {
  if (!actor.context) return input.context;
  if (input.context && input.context !== actor.context)
    throw new SlotworkError("forbidden", `This key is bound to the context "${actor.context}".`);
  const context = config.policy.contexts.find(({ name }) => name === actor.context);
  if (!context || !contextOffers(context, toolId))
    throw new SlotworkError("forbidden", `${toolId} is not among the tools of this key's context, "${actor.context}".`);
  return actor.context;
}

async function refuseBadRunLayer(
  db: Database,
  config: TeamConfig,
  document: GraphDocument,
  layer: Layer,
): Promise<void> {
  const own = documentSignatures(document);
  const others = (await teamTools(db, config)).filter(({ id }) => !own.some((tool) => tool.id === id));
  const layers = [...authorLayers(document, MAIN_SCOPE), ...runLayers(layer)];
  // A rule that names one of this graph's own tools is judged by them, not by a namesake elsewhere in the team.
  const inReach = others.filter(({ id }) =>
    rulesFor(layer, id).every(([key]) => isWildcard(key) || !own.some((tool) => matchesTool(key, tool.id))),
  );
  const { errors } = checkLayer(layers, [...own, ...inReach]);
  if (errors.length > 0) throw invalidInput(errors.map((issue) => ({ ...issue, path: ["layer", ...issue.path] })));
}

async function outputsOfRun(
  db: Database,
  teamId: string,
  runId: string | undefined,
  document: GraphDocument,
  scopeId: string,
  stepId: string,
): Promise<Record<string, Part[]>> {
  const events = runId ? await readEvents(db, teamId, runId, 0) : [];
  const earlier = new Map(
    events.flatMap(({ event }) =>
      event.type === "step.finished" && /^\/s\d+$/.test(event.at) ? [[event.step.id, event.output] as const] : [],
    ),
  );
  const scope = scopeOf(document, scopeId);
  const needs = (dependenciesOf(document, scopeId).get(stepId) ?? []).flatMap(
    (need) => findStep(scope, need.stepId) ?? [],
  );
  return Object.fromEntries(
    needs.map((step) => [step.id, earlier.get(step.id) ?? [textPart(`(output of ${stepTitle(step)})`)]]),
  );
}

export async function startRun(db: Database, actor: Actor, input: StartRunInput): Promise<{ id: string }> {
  const { teamId } = actor;
  const { document, snapshot, version, archived, teamRevision } = await loadGraphVersion(
    db,
    teamId,
    input.graphId,
    input.version,
  );
  if (archived) throw new SlotworkError("conflict", "This graph is archived. Restore it to run it.");
  if (version === null) requireRight(actor.role, "edit", "run a draft");
  if (input.layer) requireRight(actor.role, "edit", "send a run layer");
  if (input.trial || input.subgraph) requireRight(actor.role, "edit", "run part of a graph");

  const config = await loadTeamConfig(db, teamId, teamRevision);
  const scopeId = input.subgraph ?? MAIN_SCOPE;
  const context = contextFor(actor, input, config, scopeToolId(document, scopeId));
  await refuseUnrunnable(db, config, document);
  if (nestsTooDeep(input.inputs)) throw new SlotworkError("invalid", TOO_DEEP);
  const {
    value: { inputs, layer },
    store,
  } = await prepareFiles(db, teamId, { inputs: input.inputs, layer: input.layer });
  if (layer) await refuseBadRunLayer(db, config, document, layer);
  const trial = input.trial && {
    stepId: input.trial.stepId,
    outputs: await outputsOfRun(db, teamId, input.trial.afterRunId, document, scopeId, input.trial.stepId),
  };
  const setup = admitRun({
    ...input,
    inputs,
    layer,
    context,
    trial,
    document,
    snapshot,
    caller: { id: actor.userId, email: actor.email },
    adminLayers: adminLayers(config.policy, context),
  });
  await store();

  const key = input.idempotencyKey === undefined ? null : sha256(input.idempotencyKey);
  const [inserted] = await query<{ id: string }>(
    db,
    "start_run",
    `WITH run AS (
       INSERT INTO "Run" (id, "teamId", "graphId", version, context, status, setup, "startedBy", "apiKeyId", "idempotencyKey")
       VALUES ($1, $2, $3, $4, $5, 'queued', $6, $7, $8, $9) ON CONFLICT ("teamId", "idempotencyKey") DO NOTHING RETURNING id, "teamId")
     SELECT run.id, (${enqueueSql("run.id", 'run."teamId"')}).id AS job FROM run`,
    [randomUUID(), teamId, input.graphId, version, context, JSON.stringify(setup), actor.email, actor.apiKeyId, key],
  );
  if (inserted) return { id: inserted.id };
  const earlier = await db.prisma.run.findFirstOrThrow({
    where: { teamId, idempotencyKey: key },
    select: { id: true, graphId: true },
  });
  if (earlier.graphId !== input.graphId)
    throw new SlotworkError("conflict", "This idempotency key was used to start another graph.");
  return { id: earlier.id };
}
