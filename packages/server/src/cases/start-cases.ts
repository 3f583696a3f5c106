import { randomUUID } from "node:crypto";
import { didYouMean, isSlotworkError, LIMITS, megabytes, refuse, SlotworkError } from "@slotwork/core/common";
import type { Case, GraphDocument } from "@slotwork/core/graph";
import { documentSignatures, scopeTitle, unknownToolProblem } from "@slotwork/core/graph";
import type { Layer, NamedLayer } from "@slotwork/core/layer";
import { withoutLocks } from "@slotwork/core/layer";
import type { RunSetup } from "@slotwork/core/run";
import { admitRun, DEFAULT_TOKEN_BUDGET, ENGINE_VERSION, refuseBadRunLayer } from "@slotwork/core/run";
import type { Signature } from "@slotwork/core/signature";
import type { Database, Prisma } from "@slotwork/db/client";
import { notify, storable, takeForStatement } from "@slotwork/db/client";
import { BATCH_PRIORITY, enqueueAllSql } from "@slotwork/db/queue";
import type { Actor } from "../access/actor.ts";
import { failedOutcome } from "../case-reports/outcomes.ts";
import type { CaseSide } from "../case-reports/read-report.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { prepareStart } from "../runs/start-run.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import { takeTurn } from "../sharing/turns.ts";
import { teamTools, withGraphs } from "../tools/team-tools.ts";
import type { CaseTarget, LoadedSide } from "./sides.ts";
import { loadSides } from "./sides.ts";

export interface CasesInput extends CaseTarget {
  /** The names of the cases to run. Left out, all. */
  only?: string[];
  times: number;
  /** Run layers, in order. */
  layers?: Layer[];
}

interface CaseStart {
  caseName: string;
  side: number;
  context?: string;
  /** One of the two. */
  setup?: string;
  outcome?: string;
}

function chooseCases({ cases = [] }: GraphDocument, only: string[] | undefined): Case[] {
  const names = cases.map(({ name }) => name);
  const unknown = only?.find((name) => !names.includes(name));
  if (unknown !== undefined) refuse(`This graph has no case "${unknown}".${didYouMean(unknown, names)}`);
  const chosen = cases.filter(({ name }) => only?.includes(name) ?? true);
  return chosen.length > 0 ? chosen : refuse("This graph has no cases.");
}

async function setupOf(
  db: Database,
  actor: Actor,
  { graph, side, snapshots }: LoadedSide,
  saved: Case,
  { layers, tools }: { layers: NamedLayer[]; tools: Signature[] },
): Promise<RunSetup> {
  const problem = unknownToolProblem(graph.document, saved, [...documentSignatures(graph.document), ...tools]);
  if (problem) refuse(problem);
  const { inputs, context, ...rest } = saved;
  const input = {
    graphId: "",
    inputs,
    context: side.context ?? context,
    onMissing: "ask" as const,
    tokenBudget: DEFAULT_TOKEN_BUDGET,
  };
  const { start, store } = await prepareStart(db, actor, input, graph);
  const setup = await withSandboxedChecks(actor.teamId, () =>
    admitRun({ ...start, adminLayers: [...layers, ...start.adminLayers] }),
  );
  await store();
  return { ...setup, savedCase: { ...rest, model: side.model, graphs: snapshots, layers } };
}

async function storeReport(
  db: Database,
  actor: Actor,
  report: Omit<Prisma.CaseReportUncheckedCreateInput, "teamId" | "startedBy" | "sides">,
  sides: CaseSide[],
  starts: CaseStart[],
): Promise<{ id: string }> {
  const { teamId, email: startedBy, apiKeyId } = actor;
  const { graphId, title, times } = report;
  const results = starts.flatMap((start) =>
    Array.from({ length: times }, () => ({ ...start, runId: start.setup && randomUUID() })),
  );
  const runs = results.flatMap(({ runId: id, setup, caseName, context, side }) =>
    id && setup
      ? {
          id,
          setup,
          caseName,
          context,
          teamId,
          graphId,
          title,
          startedBy,
          apiKeyId,
          version: sides[side]?.version,
          status: "queued",
          engineVersion: ENGINE_VERSION,
        }
      : [],
  );
  const runIds = runs.map(({ id }) => id);
  return db.prisma.$transaction(async (client) => {
    const { id } = await client.caseReport.create({
      data: { ...report, teamId, startedBy, sides: JSON.stringify(sides) },
    });
    await client.caseResult.createMany({
      data: results.map(({ setup: _setup, ...result }, position) => ({ ...result, reportId: id, position })),
    });
    while (runs.length > 0) await client.run.createMany({ data: takeForStatement(runs, ({ setup }) => setup.length) });
    const due = '(SELECT unnest($1::text[]) AS id, $2::text AS "teamId")';
    await client.$executeRawUnsafe(`SELECT ${enqueueAllSql(due, { priority: BATCH_PRIORITY })}`, runIds, teamId);
    if (graphId) await notify(client, [`graph:${graphId}`]);
    return { id };
  });
}

/** Starts a run for each case, side and time. A case that cannot be started has failed, and the others go on. */
export async function startCases(
  db: Database,
  actor: Actor,
  input: CasesInput,
): Promise<{ id: string; warnings: string[] }> {
  const { teamId } = actor;
  const { graphId, document, digest, sides, warnings } = await loadSides(db, actor, input);
  const cases = chooseCases(document, input.only);
  const count = cases.length * sides.length * input.times;
  if (count > LIMITS.caseRuns)
    throw new SlotworkError(
      "too_large",
      `That would be ${count} runs, and ${LIMITS.caseRuns} is the most at once. Run fewer cases, or fewer times.`,
    );
  const config = await loadTeamConfig(db, teamId);
  const tools = await teamTools(db, withGraphs(config, sides[0]?.snapshots));
  const layers = (input.layers ?? []).map(
    (layer, index): NamedLayer => ({ kind: "run", name: `run ${index + 1}`, layer: withoutLocks(layer) }),
  );
  for (const { layer } of layers) await withSandboxedChecks(teamId, () => refuseBadRunLayer(document, layer, tools));

  const starts: CaseStart[] = [];
  let length = 0;
  for (const saved of cases)
    for (const [side, loaded] of sides.entries()) {
      await takeTurn(teamId);
      // Why a start was refused can tell of its context's rules too.
      const context = storable(loaded.side.context || saved.context || config.policy.defaultContext || "") || undefined;
      const start = { caseName: storable(saved.name), side, context };
      try {
        const setup = await setupOf(db, actor, loaded, saved, { layers, tools });
        starts.push({ ...start, context: setup.context, setup: JSON.stringify(setup) });
      } catch (error) {
        if (!isSlotworkError(error)) throw error;
        starts.push({ ...start, outcome: JSON.stringify(failedOutcome(`It could not be started. ${error.message}`)) });
      }
      length += (starts.at(-1)?.setup?.length ?? 0) * input.times;
      if (length > LIMITS.batchSharedBytes)
        throw new SlotworkError(
          "too_large",
          `The cases' values times their runs may be at most ${megabytes(LIMITS.batchSharedBytes)}.`,
        );
    }

  const first = sides[0]?.side;
  const isAsWritten = first?.digest === digest && !first.model && !first.context && layers.length === 0;
  const report = {
    graphId,
    title: storable(scopeTitle(document)),
    times: input.times,
    digest: isAsWritten && cases.length === document.cases?.length ? digest : null,
  };
  return {
    ...(await storeReport(
      db,
      actor,
      report,
      sides.map(({ side }) => side),
      starts,
    )),
    warnings,
  };
}
