import { invalidInput } from "@slotwork/core/common";
import type { GraphDocument } from "@slotwork/core/graph";
import { authorLayers, MAIN_SCOPE } from "@slotwork/core/graph";
import { documentSignatures, isWildcard, matchesTool } from "@slotwork/core/signature";
import type { Layer } from "@slotwork/core/visibility";
import { checkLayer, rulesFor, runLayers } from "@slotwork/core/visibility";
import type { Database } from "../client/database.ts";
import type { TeamConfig } from "../config/team-config.ts";
import { teamTools } from "../config/team-tools.ts";

export async function refuseBadRunLayer(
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
