import { formatPath } from "@slotwork/core/common";
import type { GraphDocument } from "@slotwork/core/graph";
import { authorLayers, documentToolRefs, MAIN_SCOPE, toolIdOf } from "@slotwork/core/graph";
import type { Signature } from "@slotwork/core/signature";
import { builtinSignature, documentSignatures, parseGraphToolId } from "@slotwork/core/signature";
import type { Explanation, NamedLayer, ResolvedTool } from "@slotwork/core/visibility";
import { adminLayers, describeLayer, everyLayer, explainTool, resolveTool, rulesFor } from "@slotwork/core/visibility";
import type { Actor } from "../accounts/actor.ts";
import type { Database } from "../client/database.ts";
import { found } from "../client/errors.ts";
import type { LayerEdit } from "./layer-edits.ts";
import { listLayerEdits } from "./layer-edits.ts";

import type { TeamConfig } from "./team-config.ts";
import { loadTeamConfig } from "./team-config.ts";
import { teamDocuments } from "./team-tools.ts";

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
  return resolveTool(signature, [...(layers ?? ownLayers), ...adminLayers(config.policy, context)]);
}

export async function toolMatrix(db: Database, actor: Actor, toolId: string): Promise<ToolMatrix> {
  const config = await loadTeamConfig(db, actor.teamId);
  const { signature, own: ownLayers } = await findTeamSignature(db, config, toolId);
  const columns = [undefined, ...config.policy.contexts.map(({ name }) => name)].map((context) => ({
    context,
    explanation: explainTool(resolveTool(signature, [...ownLayers, ...adminLayers(config.policy, context)])),
  }));
  const settings = columns.flatMap(({ explanation }) =>
    [explanation, ...explanation.parameters].flatMap((ruled) => ruled.settings),
  );
  return {
    columns,
    edits: await listLayerEdits(db, actor, [...new Set(settings.map((setting) => formatPath(setting.path)))]),
  };
}

/** The admins' rules are the team's and not the graph's, so no export has them. */
export async function rulesLeftBehind(db: Database, actor: Actor, document: GraphDocument): Promise<string[]> {
  const { policy } = await loadTeamConfig(db, actor.teamId);
  const ids = [
    ...documentSignatures(document).map(({ id }) => id),
    ...documentToolRefs(document).map((ref) => toolIdOf(document, ref.path)),
  ];
  return everyLayer(policy).flatMap((named) => {
    const ruled = [...new Set(ids)].filter((id) => rulesFor(named.layer, id).length > 0);
    return ruled.length === 0
      ? []
      : [
          `The rules of ${describeLayer(named)} for ${ruled.join(", ")} stay with this team. What they hide is not hidden in the file.`,
        ];
  });
}
