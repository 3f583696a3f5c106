import { filterKeys, SlotworkError } from "@slotwork/core/common";
import { valueProblem } from "@slotwork/core/parameter";
import type { Answer, RunSetup } from "@slotwork/core/run";
import { isAddressOf, resolveStart } from "@slotwork/core/run";
import { adminLayers, narrowedField } from "@slotwork/core/visibility";
import type { Actor } from "../accounts/actor.ts";
import type { Database } from "../client/database.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { loadGraphVersion } from "../graphs/snapshots.ts";
import { findRun } from "./read-runs.ts";
import { startRun } from "./start-run.ts";

/** Starts a new run with the inputs of an earlier one, and the answers that its outermost graph was given. */
export async function runAgain(db: Database, actor: Actor, id: string): Promise<{ id: string }> {
  const run = await findRun(db, actor, id);
  if (!run.graphId)
    throw new SlotworkError(
      "invalid",
      "This run was one tool call from an MCP client. Make the call again from there.",
    );
  const setup: RunSetup = JSON.parse(run.setup);
  if (setup.startedByModel)
    throw new SlotworkError(
      "invalid",
      "A model gave this run its inputs. Start the graph yourself, or call it again from the MCP client.",
    );
  const askable = new Set(setup.start.verdict.deferred.map(({ name }) => name));
  const requests = await db.prisma.request.findMany({
    where: { teamId: actor.teamId, runId: run.id, status: "answered" },
  });
  const answers = requests
    .filter(({ address, body }) => isAddressOf(address, "step", "request") && !JSON.parse(body).question)
    .flatMap(({ answer }) => Object.entries((JSON.parse(answer ?? "{}") as Answer).values ?? {}));
  const version = run.version ?? "draft";
  const now = await loadGraphVersion(db, actor.teamId, run.graphId, version);
  const config = await loadTeamConfig(db, actor.teamId);
  const tool = resolveStart({
    document: now.document,
    subgraph: setup.scopeId,
    layer: setup.layer,
    adminLayers: adminLayers(config.policy, setup.context),
  });
  const given = {
    ...setup.start.verdict.supplied,
    ...Object.fromEntries(answers.filter(([name]) => askable.has(name))),
  };
  // The draft or the rules may have changed since. What no longer fits is asked for again.
  const fitting = filterKeys(given, (name) =>
    tool.parameters.some(
      (parameter) =>
        parameter.name === name &&
        parameter.enabled &&
        !valueProblem(narrowedField(tool.signature, parameter), given[name]),
    ),
  );
  const { context, layer, onMissing, tokenBudget } = setup;
  return startRun(db, actor, {
    graphId: run.graphId,
    version,
    inputs: { ...setup.boundValues, ...fitting },
    context,
    layer,
    onMissing,
    tokenBudget,
    subgraph: setup.scopeId || undefined,
  });
}
