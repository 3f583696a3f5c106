import { formatPath } from "@slotwork/core/common";
import { authorLayers, documentSignatures, MAIN_SCOPE } from "@slotwork/core/graph";
import type { NamedLayer } from "@slotwork/core/layer";
import { parseGraphToolId } from "@slotwork/core/layer";
import type { Signature } from "@slotwork/core/signature";
import { builtinSignature } from "@slotwork/core/signature";
import { adminLayers, policyFor } from "@slotwork/core/team";
import type { Explanation, ResolvedTool } from "@slotwork/core/visibility";
import { explainTool, resolveTool } from "@slotwork/core/visibility";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { requireShownContext } from "../access/context-access.ts";
import { found } from "../common/found.ts";
import type { TeamConfig } from "../config/team-config.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import { teamDocuments } from "../tools/team-tools.ts";
import type { LayerEdit } from "./layer-edits.ts";
import { listLayerEdits } from "./layer-edits.ts";

export interface ToolMatrix {
  /** The team layer alone (with no name), then each context. */
  columns: { context?: string; explanation: Explanation }[];
  edits: LayerEdit[];
}

/** A graph's own layer holds wherever it is called from inside, so it is shown below the admins'. */
async function findTeamSignature(
  db: Database,
  config: TeamConfig,
  toolId: string,
): Promise<{ signature: Signature; own: NamedLayer[] }> {
  for (const document of parseGraphToolId(toolId) ? await teamDocuments(db, config) : []) {
    const signature = documentSignatures(document).find(({ id }) => id === toolId);
    if (signature) return { signature, own: authorLayers(document, MAIN_SCOPE) };
  }
  return { signature: found(config.connectionTools.get(toolId) ?? builtinSignature(toolId), "tool"), own: [] };
}

export async function resolveTeamTool(
  db: Database,
  actor: Actor,
  { tool, context, layers }: { tool: string; context?: string; layers?: NamedLayer[] },
): Promise<ResolvedTool> {
  const config = await loadTeamConfig(db, actor.teamId);
  const { signature, own: ownLayers } = await findTeamSignature(db, config, tool);
  requireShownContext(config.policy, actor, context);
  const stack = [...(layers ?? ownLayers), ...adminLayers(config.policy, context)];
  return withSandboxedChecks(actor.teamId, () => resolveTool(signature, stack));
}

export async function toolMatrix(db: Database, actor: Actor, toolId: string): Promise<ToolMatrix> {
  const config = await loadTeamConfig(db, actor.teamId);
  const { signature, own: ownLayers } = await findTeamSignature(db, config, toolId);
  const contexts = [undefined, ...policyFor(config.policy, actor).contexts.map(({ name }) => name)];
  const columns = await withSandboxedChecks(actor.teamId, () =>
    contexts.map((context) => ({
      context,
      explanation: explainTool(resolveTool(signature, [...ownLayers, ...adminLayers(config.policy, context)])),
    })),
  );
  const settings = columns.flatMap(({ explanation }) =>
    [explanation, ...explanation.parameters].flatMap((ruled) => ruled.settings),
  );
  const edits = await listLayerEdits(db, actor, [...new Set(settings.map((setting) => formatPath(setting.path)))]);
  return {
    columns,
    edits: edits.filter(({ context }) => contexts.includes(context || undefined)),
  };
}
