import { SlotworkError } from "@slotwork/core/common";
import { parameterRenames } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import type { RunSetup } from "@slotwork/core/run";
import { repeatInputs, resolveStart } from "@slotwork/core/run";
import { adminLayers } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { authorizeRun } from "../access/run-access.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { digestOfDocument } from "../snapshots/digests.ts";
import { loadGraphVersion, loadSnapshot } from "../snapshots/snapshots.ts";
import { startRun } from "./start-run.ts";

/** Starts a new run with the inputs of an earlier one, and the answers that its outermost graph was given. */
export async function runAgain(
  db: Database,
  actor: Actor,
  id: string,
  { inSameContext = false, onSameDraft = false } = {},
): Promise<{ id: string }> {
  const run = await authorizeRun(db, actor, id, "repeat");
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
  const requests = await db.prisma.request.findMany({
    where: { teamId: actor.teamId, runId: run.id, status: "answered" },
    orderBy: { createdAt: "asc" },
  });
  const answered = requests.map(({ address, body, answer }) => ({
    at: address,
    request: JSON.parse(body),
    answer: JSON.parse(answer ?? "{}"),
  }));
  const version = run.version ?? "draft";
  const now = await loadGraphVersion(db, actor.teamId, run.graphId, version);
  const contentOf = (document: GraphDocument): Promise<string> =>
    digestOfDocument(db, actor.teamId, { ...document, formatVersion: 2, cases: undefined });
  const ran = await loadSnapshot(db, actor.teamId, setup.snapshot);
  if (onSameDraft && now.snapshot !== setup.snapshot && (await contentOf(now.document)) !== (await contentOf(ran)))
    throw new SlotworkError(
      "conflict",
      "The draft has changed since this run. Open the graph to see it, and run it again there.",
    );
  const config = await loadTeamConfig(db, actor.teamId);
  if (inSameContext && !setup.context && config.policy.defaultContext)
    throw new SlotworkError(
      "conflict",
      "This run had no context, and a new one would be in the team's default. Start the graph anew.",
    );
  const tool = resolveStart({
    document: now.document,
    subgraph: setup.scopeId,
    layer: setup.layer,
    adminLayers: adminLayers(config.policy, setup.context),
  });
  const renames = parameterRenames(ran, now.document).filter(({ scopeId }) => scopeId === setup.scopeId);
  const { context, layer, onMissing, tokenBudget, trial } = setup;
  return startRun(db, actor, {
    graphId: run.graphId,
    version,
    inputs: repeatInputs(setup, answered, tool, new Map(renames.map(({ from, to }) => [from, to]))),
    context,
    defaultContext: inSameContext ? null : undefined,
    layer,
    onMissing,
    tokenBudget,
    trial,
    subgraph: setup.scopeId || undefined,
  });
}
